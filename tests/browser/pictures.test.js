import assert from "node:assert/strict";
import test from "node:test";

import { DESKTOP, PHONE, Player, until } from "./player.js";
import { PUZZLE, SMALL } from "./puzzles.js";

/** The puzzle as another program might show it. */
const picture = async (player, type) =>
  Buffer.from(
    await player.page.evaluate(async ([puzzle, type]) => {
      const pen = new OffscreenCanvas(600, 600).getContext("2d");
      Object.assign(pen, { fillStyle: "white", font: "42px sans-serif", textAlign: "center" }).fillRect(0, 0, 600, 600);
      pen.fillStyle = "black";
      for (let line = 0; line < 10; line++) {
        pen.fillRect(30 + 60 * line, 30, line % 3 ? 1 : 3, 540);
        pen.fillRect(30, 30 + 60 * line, 540, line % 3 ? 1 : 3);
      }
      [...puzzle].forEach((digit, at) => digit === "." || pen.fillText(digit, 60 + 60 * (at % 9), 76 + 60 * Math.floor(at / 9)));
      return [...new Uint8Array(await (await pen.canvas.convertToBlob({ type })).arrayBuffer())];
    }, [PUZZLE, type]),
  );

async function play(player) {
  await until("it is read", () => player.has("Move the corners"));
  await until("it can be played", () => player.has("Play"));
  await player.photograph("picture");
  await player.press("Play");
  await player.playing(PUZZLE);
}

test("a phone's camera is asked for a photo, which is read with nothing sent anywhere", async (context) => {
  const player = await Player.arrive(context, PHONE);
  await player.follow(SMALL);
  const buffer = await picture(player, "image/jpeg");
  const dialog = player.page.waitForEvent("filechooser");
  await player.press("Menu", "Next game", "Photo…");
  assert.equal(await (await dialog).element().getAttribute("capture"), "environment");
  const sent = [];
  player.page.on("request", (request) => request.method() === "GET" || sent.push(request.url()));
  await (await dialog).setFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
  await play(player);
  assert.deepEqual(sent, []);
});

test("without the reader's weights, a picture asks for a connection", async (context) => {
  const alter = (file) => (file.name === "picture-weights.bin" ? { ...file, status: 503 } : file);
  const player = await Player.arrive(context, DESKTOP, { alter });
  await player.follow(SMALL);
  await player.drop("screenshot.png", await picture(player, "image/png"));
  await player.sees("needs a connection");
  await player.photograph("picture-not-fetched");
  player.errors = player.errors.filter((error) => !error.includes("503"));
});

test("a picture is dropped", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.follow(SMALL);
  await player.drop("screenshot.webp", await picture(player, "image/webp"));
  await play(player);
});

for (const [how, paste] of [
  ["keys", (player) => player.type("Control+v")],
  ["button", (player) => player.type("Control+i").then(() => player.press("Paste"))],
]) {
  test(`a picture is pasted by the ${how}`, async (context) => {
    const player = await Player.arrive(context, DESKTOP);
    await player.follow(SMALL);
    await player.page.evaluate(
      (bytes) => navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) })]),
      [...(await picture(player, "image/png"))],
    );
    await paste(player);
    await play(player);
  });
}
