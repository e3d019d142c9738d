// Play with no eyes: only the labelled elements, and what the page announces.

import assert from "node:assert/strict";
import test from "node:test";

import { DESKTOP, Player, cell, until } from "./player.js";
import { PUZZLE } from "./puzzles.js";

const hears = (player, words) => until(`"${words}" is announced`, async () => (await player.page.textContent("#news")).includes(words));
const focus = (player) => player.page.evaluate(() => document.getElementById(document.activeElement.getAttribute("aria-activedescendant"))?.ariaLabel);

/** As a screen reader presses: on the element, with no pointer. */
async function activate(player, name) {
  await player.control(name).dispatchEvent("click");
  await player.frames();
}

test("the first question is announced, and answered by name", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.visit();
  await hears(player, "How much Sudoku have you played?");
  await activate(player, "None yet: teach me");
  await hears(player, "Every row needs 1, 2, 3, 4");
});

test("cells are named as the arrows reach them, and a clash and a hint are announced", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.follow(PUZZLE);
  assert.equal(await player.page.getByRole("button", { name: /^Row \d, column \d:/ }).count(), 81);
  await activate(player, cell(1, 2));
  await player.type("ArrowRight");
  assert.equal(await focus(player), "Row 1, column 3: empty");
  await player.type("5");
  assert.equal(await focus(player), "Row 1, column 3: 5, in conflict");
  await hears(player, "Red digits appear twice");
  await activate(player, "Hint");
  await hears(player, "One of the cells that you filled is wrong.");
});

test("a dialog hides what it covers, and its switches say how they stand", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.follow(PUZZLE);
  await activate(player, "Preferences");
  assert.equal(await player.isCovered(), true);
  await activate(player, "Large text");
  assert.equal(await player.page.getByRole("switch", { name: "Large text", checked: true }).count(), 1);
});
