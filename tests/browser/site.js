// Serves the built game, from a folder below the root as many hosts do.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const BUILT = new URL("../../target/dist/web/", import.meta.url);

const FOLDER = "/games/ninefold/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".otf": "font/otf",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * `alter` may change a file's content, type, encoding, caching or status on its way out. `index` says where the page is served:
 * at "both" the folder's address and its own name, only by its "name", or only as the "folder".
 */
export async function serve(alter = (file) => file, index = "both") {
  await readFile(new URL("index.html", BUILT)).catch(() => {
    throw new Error("Build the game first: cargo xtask dist --only web");
  });
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.slice(FOLDER.length);
    if (index === "name" && !path) return response.writeHead(403).end();
    if (index === "folder" && path === "index.html") return response.writeHead(308, { Location: FOLDER }).end();
    const name = path || "index.html";
    const content = await readFile(new URL(name, BUILT)).catch(() => undefined);
    if (!content) return response.writeHead(404).end();
    const file = alter({ name, content, type: TYPES[extname(name)] ?? "text/plain" });
    if (file.encoding) response.setHeader("Content-Encoding", file.encoding);
    response.writeHead(file.status ?? 200, { "Content-Type": file.type, "Cache-Control": file.caching ?? "no-store" }).end(file.content);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, close };
}
