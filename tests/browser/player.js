// Someone at the game in Chromium. They find controls by the names that a screen reader is given, and press them on the canvas.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { serve } from "./site.js";

/** Only ends a test that has failed. */
const PATIENCE = 60_000;
const FLAGS = ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update", "--disable-quic"];

export const DESKTOP = { name: "desktop", device: { viewport: { width: 1280, height: 860 } } };
export const PHONE = { name: "phone", device: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true } };

/** The name of a cell, whatever it holds. */
export const cell = (row, column) => new RegExp(`^Row ${row}, column ${column}:`);

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const places = ["chromium", "google-chrome"].flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail("Install Chromium, or set CHROMIUM to it.");
}

export async function until(what, condition) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(100)) {
    const value = await condition();
    if (value) return value;
  }
  assert.fail(`Waited in vain until ${what}.`);
}

export class Player {
  /** With a site and a profile of their own, which end with the test. Any error on a page fails it. */
  static async arrive(test, screen, { alter, index, locale = "en-GB", colorScheme } = {}) {
    const [site, profile] = [await serve(alter, index), await mkdtemp(join(tmpdir(), "ninefold-"))];
    const player = Object.assign(new Player(), { site, screen, errors: [] });
    const permissions = ["clipboard-read", "clipboard-write"];
    // Drawn in software, moving water takes all the time there is.
    const options = { executablePath: findChromium(), args: FLAGS, locale, colorScheme, permissions, reducedMotion: "reduce", ...screen.device };
    player.launch = async () => {
      player.browser = await chromium.launchPersistentContext(profile, options);
      player.browser.setDefaultTimeout(PATIENCE);
      player.browser.on("weberror", (error) => player.errors.push(String(error.error())));
      player.browser.on("console", (line) => line.type() === "error" && player.errors.push(line.text()));
      [player.page] = player.browser.pages();
    };
    await player.launch();
    test.after(async () => {
      await player.browser.close();
      site.close();
      await rm(profile, { recursive: true });
      assert.deepEqual(player.errors, []);
    });
    return player;
  }

  async visit(ending = "") {
    await this.page.goto(this.site.address + ending);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async restartBrowser() {
    await this.browser.close();
    await this.launch();
  }

  async started() {
    await this.page.locator("#curtain").waitFor({ state: "hidden" });
    await this.frames();
  }

  /** Lets the game draw, and any dialog or card come to rest, for long enough that a press on it counts. */
  async frames() {
    await this.page.evaluate(async () => {
      for (let count = 0; count < 4; count++) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve, 550));
    });
  }

  /** The element that stands for the control of this name. */
  control(name) {
    return this.page.locator("#mirror").getByLabel(name, { exact: true }).last();
  }

  async sees(words) {
    await this.page.locator("#mirror").getByText(words).first().waitFor({ state: "attached" });
  }

  async has(name) {
    return (await this.control(name).count()) > 0;
  }

  /** The middle of a control, in CSS pixels. */
  async place(name) {
    const { x, y, width, height } = await this.control(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Presses each control in turn. */
  async press(...names) {
    for (const name of names) await this.pressAt(await this.place(name));
  }

  async pressAt([x, y]) {
    await (this.screen.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames();
  }

  /**
   * Each step is "Start", "Move" or "End", with the places of the fingers that it concerns, by their numbers.
   * They are sent at once, since slow frames between them turn a tap into a resting finger.
   */
  async touch(...steps) {
    this.fingers ??= await this.browser.newCDPSession(this.page);
    const send = ([phase, fingers]) => {
      const touchPoints = Object.entries(fingers).map(([id, [x, y]]) => ({ id: Number(id), x, y }));
      return this.fingers.send("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints });
    };
    await Promise.all(steps.map(send));
    await this.frames();
  }

  /** Two fingers land one after the other, and move apart from a point. */
  async spread([x, y], times) {
    const fingers = (reach) => [[x + reach, y], [x - reach, y]];
    const moves = [1, 2, 3, 4].map((step) => ["Move", fingers(12 * times ** (step / 4))]);
    for (const step of [["Start", fingers(12).slice(0, 1)], ["Start", fingers(12)], ...moves, ["End", []]]) await this.touch(step);
  }

  /** How light the page is at a point, from 0 to 255. */
  async lightness([x, y]) {
    const picture = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return this.page.evaluate(async (bytes) => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
      return (red + green + blue) / 3;
    }, [...picture]);
  }

  /** Whether a dialog or the drawer has put the board out of reach. */
  async isCovered() {
    return !(await this.has(cell(1, 1)));
  }

  async write(row, column, digit) {
    await this.press(cell(row, column), String(digit));
  }

  async type(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /** The text of every item in the database, by name. */
  stored() {
    return this.page.evaluate(async () => {
      const resultOf = (request) => new Promise((resolve) => (request.onsuccess = request.onerror = () => resolve(request.result)));
      const opening = indexedDB.open("ninefold");
      // Looking must not make it.
      opening.onupgradeneeded = () => opening.transaction.abort();
      const database = await resultOf(opening);
      if (!database) return {};
      const store = database.transaction("items").objectStore("items");
      const [names, items] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
      database.close();
      return Object.fromEntries(names.map((name, at) => [name, new TextDecoder().decode(items[at].content)]));
    });
  }

  /** The save of the game in hand, once it is as described. */
  game(what = "there is one", condition = () => true) {
    return until(what, async () => {
      const items = await this.stored();
      const save = items[items["last-game.txt"]?.trim()];
      return save && condition(JSON.parse(save)) && JSON.parse(save);
    });
  }

  playing(puzzle) {
    return this.game(`${puzzle} is on the board`, (game) => game.puzzle.givens === puzzle);
  }

  async follow(puzzle) {
    await this.visit(`#puzzle=${puzzle.replaceAll(".", "0")}`);
    await this.playing(puzzle);
    await this.frames();
  }

  /** Drops a file on the page. */
  async drop(name, content) {
    const dataTransfer = await this.page.evaluateHandle(([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, [name, [...Buffer.from(content)]]);
    await this.page.dispatchEvent("#game", "drop", { dataTransfer });
    await this.frames();
  }

  /** Kept in the folder named by SCREENSHOTS, if there is one. */
  async photograph(name) {
    const folder = process.env.SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: join(folder, `${this.screen.name}-${name}.png`) });
  }
}
