import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, PHONE, Player, cell, until } from "./player.js";
import { NEARLY_DONE, PUZZLE, SMALL, SOLUTION } from "./puzzles.js";

for (const screen of [DESKTOP, PHONE]) {
  test(`on a ${screen.name}: play, reload, resume, take a hint and win`, async (context) => {
    const player = await Player.arrive(context, screen);
    await player.follow(NEARLY_DONE);
    await player.write(1, 3, 4);
    await player.write(1, 4, 6);
    const begun = await player.game("two digits are written", (game) => game.board.digits.startsWith("5346."));
    await player.photograph("playing");

    await player.reload();
    const resumed = await player.game("the clock runs on", (game) => game.clock.elapsed_ms > begun.clock.elapsed_ms + 3000);
    assert.deepEqual(resumed.log, begun.log);

    await player.press("Hint");
    await player.press(...(screen === PHONE ? ["Hint", "Hint"] : ["Tell me more", "Show me"]));
    await player.photograph("hint");
    await player.press("Apply");
    const hinted = await player.game("the hint is applied", (game) => game.log.at(-1).kind === "hint");
    assert.equal(hinted.hints, 1);

    for (const [at, symbol] of [...hinted.board.digits].entries()) {
      if (symbol === ".") await player.write(1, at + 1, Number(SOLUTION[at]));
    }
    const won = await player.game("it is won", (game) => game.board.digits === SOLUTION);
    await player.photograph("won");
    await player.reload();
    assert.equal((await player.game()).clock.elapsed_ms, won.clock.elapsed_ms, "the clock has stopped");
  });
}

const withDigit = (row, column, digit) => [...PUZZLE].with(9 * (row - 1) + column - 1, String(digit)).join("");
const firstEntry = async (player) => (await player.game("a digit is written", (game) => game.board.digits !== PUZZLE)).board.digits;

test("one tap is one press, and two fingers magnify the board without pressing it", async (context) => {
  const player = await Player.arrive(context, PHONE);
  await player.follow(PUZZLE);
  await player.type("n");
  // This cell has one note, which a double press would write.
  await player.press(cell(5, 5));
  const former = await player.place(cell(7, 4));
  await player.spread(await player.place(cell(7, 6)), 2);
  await player.photograph("magnified");
  await player.press("7");
  assert.equal(await firstEntry(player), withDigit(5, 5, 7));

  await player.pressAt(former);
  await player.press("3");
  await player.game("the cell that now lies there is written", (game) => game.board.digits[9 * 6 + 4] === "3");
});

test("a thumb that rests on a key takes no tap from the other", async (context) => {
  const player = await Player.arrive(context, PHONE);
  await player.follow(PUZZLE);
  await player.press(cell(1, 4));
  const thumb = await player.place("9");
  await player.touch(["Start", [thumb]]);
  await sleep(1000);
  const tap = (place) => [["Start", [thumb, place]], ["End", { 1: place }]];
  await player.touch(...tap(await player.place(cell(1, 3))));
  await player.touch(...tap(await player.place("4")));
  await player.touch(["End", []]);
  assert.equal(await firstEntry(player), withDigit(1, 3, 4));
});

test("two thumbs may overlap in time, one on a cell and the next on a key", async (context) => {
  const player = await Player.arrive(context, PHONE);
  await player.follow(PUZZLE);
  const [square, key] = [await player.place(cell(1, 3)), await player.place("4")];
  await player.touch(["Start", [square]]);
  await player.touch(["Start", [square, key]], ["End", [square]], ["End", []]);
  assert.equal(await firstEntry(player), withDigit(1, 3, 4));
});

test("a tap that slides within a key, or lingers on it, writes the digit", async (context) => {
  const player = await Player.arrive(context, PHONE);
  await player.follow(PUZZLE);
  await player.press(cell(1, 3));
  const [x, y] = await player.place("4");
  for (const step of [["Start", [[x - 8, y - 8]]], ["Move", [[x + 8, y + 8]]], ["End", []]]) await player.touch(step);
  assert.equal(await firstEntry(player), withDigit(1, 3, 4));
  await player.touch(["Start", [await player.place("2")]]);
  await sleep(1000);
  await player.touch(["End", []]);
  await player.game("the slow tap is written", (game) => game.board.digits === withDigit(1, 3, 2));
});

test("the keyboard writes digits and both kinds of note, and undoes them", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.follow(PUZZLE);
  await player.press(cell(1, 3));
  await player.type("4", "ArrowRight", "Shift+Digit2", "Control+Digit6", "Control+Digit2", "Control+z");
  const { board } = await player.game("the last note is undone", (game) => game.log.length === 5);
  assert.deepEqual([board.digits[2], board.corner[3], board.centre[3]], ["4", "2", "6"]);
});

test("a link is left out of the address once it is followed, and can be copied", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.follow(SMALL);
  assert.equal(player.page.url(), player.site.address);
  await player.follow(PUZZLE);
  await player.press("More…", "Copy link");
  const link = await until("it is copied", () => player.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(link, `${player.site.address}#puzzle=${PUZZLE.replaceAll(".", "0")}`);
});

test("a link can be copied over plain HTTP too", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.page.addInitScript(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  await player.follow(PUZZLE);
  await player.press("More…", "Copy link");
  assert.match(await until("it is copied", () => player.page.evaluate(() => navigator.clipboard.readText())), /#puzzle=530/);
});

test("the daily puzzle is the one that the command gives for that day", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.page.addInitScript(() => {
    Object.assign(Date.prototype, { getFullYear: () => 2026, getMonth: () => 2, getDate: () => 14 });
  });
  await player.visit();
  await player.press("Daily puzzle");
  const { puzzle } = await player.game("it is on the board", (game) => game.daily === "2026-03-14");
  assert.equal(puzzle.givens, "....3..45.49.1....2..7....3492........71.92........4967....1..4....2.56.81..6....");
});

test("the game follows the browser's language and theme", async (context) => {
  const player = await Player.arrive(context, PHONE, { locale: "zh-CN", colorScheme: "dark" });
  await player.visit();
  assert.match(await player.page.title(), /数独/);
  assert.ok((await player.lightness([2, 320])) < 60);
  await player.photograph("dark-zh");
});

/** Sends a key as a browser would, with no key-up. Whether the page kept it from the browser. */
async function keyDown(player, init) {
  const press = (init) => !document.getElementById("game").dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }));
  const isKept = await player.page.evaluate(press, init);
  await player.frames();
  return isKept;
}

test("on a Mac, where no key comes up under Cmd, each press counts", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.follow(PUZZLE);
  await player.press(cell(1, 3));
  const four = { key: "4", code: "Digit4" };
  for (const init of [{ metaKey: true }, { metaKey: true, repeat: true }, { metaKey: true }, {}]) await keyDown(player, { ...four, ...init });
  const { board, log } = await player.game("the digit is written", (game) => game.board.digits[2] === "4");
  assert.deepEqual([log.length, board.centre[2]], [3, ""]);
});

test("shortcuts are guarded by their letters, wherever those lie", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.follow(PUZZLE);
  assert.equal(await keyDown(player, { key: "c", code: "KeyI", ctrlKey: true }), false, "Dvorak's Ctrl+C copies");
  assert.equal(await keyDown(player, { key: "z", code: "Slash", ctrlKey: true }), true);
  assert.equal(await keyDown(player, { key: "я", code: "KeyZ", ctrlKey: true }), true);
  assert.equal(await keyDown(player, { key: "r", code: "KeyO", ctrlKey: true }), false, "Ctrl+R reloads");
});
