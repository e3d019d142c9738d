import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";

import { DESKTOP, Player, until } from "./player.js";
import { PUZZLE } from "./puzzles.js";

const [SIZES, GIANT, LEVELS, HARD, SAVE_PDF] = [[180, 426], [170, 618], [180, 470], [130, 626], [788, 610]];

/** Makes every task run for ever, as the slowest would seem to. */
const stallWorkers = (file) =>
  file.name === "worker.js" ? { ...file, content: String(file.content).replace("postMessage(serve(data))", "for (;;)") } : file;

test("the board answers while workers are busy, and one that is not wanted is ended", async (context) => {
  const player = await Player.arrive(context, DESKTOP, { alter: stallWorkers });
  await player.visit();
  await until("the solution and the next puzzle are being sought", () => player.page.workers().length === 2);
  await player.type("h");
  await until("the hint is being sought", () => player.page.workers().length === 3);
  await player.type("Escape");
  await until("its worker is ended", () => player.page.workers().length === 2);
  await player.type("n");
  await player.game("the notes are filled in", (game) => game.log.length === 1);
});

test("workers make a hard 16×16, and a PDF of it", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.follow(PUZZLE);
  for (const place of [SIZES, GIANT, LEVELS, HARD, DESKTOP.newGame]) await player.press(place);
  const { difficulty } = await player.game("it is made", (game) => game.puzzle.givens.length === 256);
  assert.equal(difficulty.level, "hard");
  await player.frames();
  await player.photograph("large");

  await player.type("Control+p");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press(SAVE_PDF)]);
  assert.match(await readFile(await download.path(), "latin1"), /^%PDF-.*%%EOF\s*$/s);
});
