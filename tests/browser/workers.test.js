import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import test from "node:test";

import { DESKTOP, PHONE, Player, until } from "./player.js";
import { PUZZLE } from "./puzzles.js";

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

test("workers make a killer, and its link carries the cages", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.follow(PUZZLE);
  await player.press("Kind", "Killer", "Level", "Hard", "New game");
  const { puzzle } = await player.game("a killer is on the board", (game) => game.puzzle.variant === "clues");
  await player.press("More…", "Copy link");
  const link = await until("it is copied", () => player.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(link, `${player.site.address}#variant=${"0".repeat(81)}_${puzzle.clues.join("_")}`);

  const friend = await Player.arrive(context, PHONE);
  await friend.visit(new URL(link).hash);
  await friend.game("it has the same cages", (game) => game.puzzle.clues?.join() === puzzle.clues.join());
  await friend.sees("dashed cage");
  await friend.photograph("killer");
});

test("workers make a hard 16×16, and a PDF of it", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.follow(PUZZLE);
  await player.press("Size", /^16 × 16/, "Level", "Hard", "New game");
  const { difficulty } = await player.game("it is made", (game) => game.puzzle.givens.length === 256);
  assert.equal(difficulty.level, "hard");
  await player.frames();
  await player.photograph("large");

  await player.type("Control+p");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("Save PDF…")]);
  assert.match(await readFile(await download.path(), "latin1"), /^%PDF-.*%%EOF\s*$/s);
});

test("the common Chinese characters are fetched only for a title that needs them, and it prints", async (context) => {
  const fetched = [];
  const player = await Player.arrive(context, DESKTOP, { alter: (file) => (fetched.push(file.name), file), locale: "zh-CN" });
  await player.follow(PUZZLE);
  await player.type("Control+p");
  await player.control("预览").waitFor({ state: "attached" });
  assert.ok(!fetched.includes("chinese.otf"));
  await player.press("标题");
  await player.page.keyboard.insertText("熊猫班的暑假作业");
  await until("they are fetched", () => fetched.includes("chinese.otf"));
  await player.frames();
  await player.photograph("chinese-title");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press(/PDF/)]);
  assert.ok(execFileSync("pdftotext", [await download.path(), "-"], { encoding: "utf8" }).includes("熊猫班的暑假作业"));
});
