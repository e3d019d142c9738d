// Times the page, from its address to a board that has taken a digit. Run it with `npm run bench`.

import { gzipSync } from "node:zlib";

import { DESKTOP, Player, until } from "./player.js";
import { PUZZLE } from "./puzzles.js";

const ROUNDS = 3;
const LINK = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/** The host is like GitHub Pages, which gzips every file and lets it be kept for ten minutes. */
const zipped = new Map();
const alter = (file) => {
  if (!zipped.has(file.name)) zipped.set(file.name, gzipSync(file.content));
  return { ...file, content: zipped.get(file.name), encoding: "gzip", caching: "max-age=600" };
};

/** Runs in the page. It counts the time spent in WebGL, and draws nothing, since that is done in software here. */
function watch() {
  globalThis.timing = { graphics: 0 };
  const timed = (owner, name, skips) => {
    const original = owner[name];
    owner[name] = function (...values) {
      const start = performance.now();
      const result = skips ? undefined : original.apply(this, values);
      timing.graphics += performance.now() - start;
      return result;
    };
  };
  timed(HTMLCanvasElement.prototype, "getContext");
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (typeof value === "function" && name !== "constructor") timed(prototype, name, /^(draw|clear$)/.test(name));
    }
  }
  const poll = setInterval(() => {
    if (!document.querySelector('#mirror [aria-label^="Row 1, column 1: 5"]')) return;
    clearInterval(poll);
    timing.seconds = [performance.now(), performance.now() - timing.graphics].map((it) => it / 1000);
  }, 5);
}

async function visit(player, ending) {
  await player.page.goto("about:blank");
  await player.visit(ending);
  return until("the board is there", () => player.page.evaluate(() => timing.seconds));
}

const best = { cold: [Infinity, Infinity], cached: [Infinity, Infinity] };
// The first round only fills the server's store of zipped files.
for (let round = 0; round <= ROUNDS; round++) {
  let end;
  const player = await Player.arrive({ after: (it) => (end = it) }, DESKTOP, { alter });
  await player.page.addInitScript(watch);
  await (await player.browser.newCDPSession(player.page)).send("Network.emulateNetworkConditions", LINK);
  const cold = await visit(player, `#puzzle=${PUZZLE.replaceAll(".", "0")}`);
  await player.write(1, 3, 4);
  await player.game("it takes a digit", (game) => game.board.digits.startsWith("534"));
  await player.page.evaluate(() => navigator.serviceWorker.ready);
  const cached = await visit(player, "");
  for (const [name, seconds] of Object.entries({ cold, cached })) {
    if (round > 0 && seconds[1] < best[name][1]) best[name] = seconds;
  }
  await end();
}
console.log("| Visit | Seconds | Without graphics |\n|---|--:|--:|");
for (const [name, seconds] of Object.entries(best)) console.log(`| ${name} | ${seconds.map((it) => it.toFixed(2)).join(" | ")} |`);
