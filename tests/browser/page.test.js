// The game among the browser's own features.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, PHONE, Player, until } from "./player.js";
import { PUZZLE, SMALL } from "./puzzles.js";

async function back(player) {
  await player.page.evaluate(() => history.back());
  await sleep(500);
}

async function leavesByBack(player) {
  await back(player);
  await until("the game is left", () => player.page.url() === "about:blank");
}

test("Back closes the drawer or a dialog, and only then leaves", async (context) => {
  const player = await Player.arrive(context, PHONE);
  await player.follow(PUZZLE);
  for (const open of [() => player.press("Menu"), () => player.type("F1")]) {
    await open();
    assert.equal(await player.isCovered(), true);
    await back(player);
    assert.equal(player.page.url(), player.site.address);
    await until("it is closed", async () => !(await player.isCovered()));
  }
  await leavesByBack(player);
});

test("a dialog that was closed by a key, or by a reload, leaves no step for Back", async (context) => {
  const player = await Player.arrive(context, PHONE);
  await player.follow(PUZZLE);
  await player.type("F1", "Escape", "F1");
  await player.reload();
  await leavesByBack(player);
});

test("a link that is entered over a dialog is opened", async (context) => {
  const player = await Player.arrive(context, PHONE);
  await player.follow(PUZZLE);
  await player.type("F1");
  await player.follow(SMALL);
  assert.equal(player.page.url(), player.site.address);
});

test("a lost canvas stops the clock and says so, and the game comes back with the canvas", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.follow(PUZZLE);
  await player.write(1, 3, 4);
  await player.page.evaluate(() => {
    window.graphics = document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.graphics.loseContext();
  });
  await player.page.getByText("stopped drawing").waitFor();
  await player.photograph("undrawn");
  await player.type("p");
  const elapsed = async () => (await player.game()).clock.elapsed_ms;
  const stopped = await elapsed();
  await sleep(4000);
  assert.equal(await elapsed(), stopped);

  await Promise.all([player.page.waitForEvent("load"), player.page.evaluate(() => window.graphics.restoreContext())]);
  await player.started();
  assert.ok((await player.game()).board.digits.startsWith("534"));
});

test("the water is still for as long as the system asks for less motion", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  const ripples = async () => {
    const edge = () => player.page.screenshot({ clip: { x: 0, y: 0, width: 16, height: 860 } });
    const before = await edge();
    await sleep(1500);
    return !before.equals(await edge());
  };
  await player.follow(PUZZLE);
  assert.equal(await ripples(), false);
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  await until("the water ripples", ripples);
});

test("the header tells of a copy that the clipboard refused", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.follow(PUZZLE);
  await player.press("More…", "Copy link");
  await player.sees("Copied");
  await player.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await player.press("More…", "Copy link");
  await player.sees("Could not copy");
  await player.photograph("not-copied");
});
