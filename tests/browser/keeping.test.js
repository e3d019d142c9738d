import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";

import { DESKTOP, Player, until } from "./player.js";
import { PUZZLE, SMALL } from "./puzzles.js";

const SAMPLES = new URL("../../crates/game/tests/samples/", import.meta.url);

const isKeptOffline = (player) => player.page.evaluate(() => navigator.serviceWorker.controller !== null);
const isGuarded = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

async function begin(context, options) {
  const player = await Player.arrive(context, DESKTOP, options);
  await player.follow(PUZZLE);
  await player.write(1, 3, 4);
  await player.game("a digit is written", (game) => game.board.digits.startsWith("534"));
  return player;
}

test("it can be installed, and with the server gone it resumes and makes puzzles", async (context) => {
  const player = await begin(context);
  await until("it is kept offline", () => isKeptOffline(player));
  const tools = await player.browser.newCDPSession(player.page);
  assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  player.site.close();
  await player.restartBrowser();
  await player.visit("index.html?from=home");
  // A browser that is closed from outside may hide the page with no warning, which pauses the game.
  if ((await player.game()).clock.paused) await player.type("p");
  await player.write(1, 4, 6);
  await player.game("it is resumed", (game) => game.board.digits.startsWith("5346"));
  await player.press("New game");
  await player.game("there is a new puzzle", (game) => game.puzzle.givens !== PUZZLE);
});

test("a new version replaces the old at the visit after it was fetched", async (context) => {
  let version = "old";
  const alter = (file) =>
    ["index.html", "service-worker.js"].includes(file.name)
      ? { ...file, content: String(file.content).replace(/<body|"digest":"/, (start) => (start === "<body" ? `<body class="${version}"` : start + version)) }
      : file;
  const player = await begin(context, { alter });
  await until("it is kept offline", () => isKeptOffline(player));
  version = "new";
  await player.reload();
  assert.equal(await player.page.getAttribute("body", "class"), "old");
  await until("the update is fetched", () =>
    player.page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).waiting !== null),
  );
  await player.restartBrowser();
  await player.visit();
  assert.equal(await player.page.getAttribute("body", "class"), "new");
  assert.equal((await player.page.evaluate(() => caches.keys())).length, 1);
  assert.ok((await player.game()).board.digits.startsWith("534"));
});

test("a second tab takes the game over, and the first can take it back", async (context) => {
  const player = await begin(context);
  const first = player.page;
  player.page = await player.browser.newPage();
  await player.visit();
  await first.getByText("open in another tab").waitFor();
  await player.write(1, 4, 6);
  await player.game("the second tab has written", (game) => game.board.digits.startsWith("5346"));

  player.page = first;
  await first.bringToFront();
  await player.photograph("elsewhere");
  await Promise.all([first.waitForEvent("load"), first.locator("#curtain").getByRole("button").click()]);
  await player.started();
  await player.write(1, 6, 8);
  await player.game("no move is lost", (game) => game.board.digits.startsWith("534678"));
});

test("a save is downloaded, and opens again from the file dialog", async (context) => {
  const player = await begin(context);
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.type("Control+s")]);
  assert.equal(download.suggestedFilename(), "sudoku-9x9.ninefold");
  const dialog = player.page.waitForEvent("filechooser");
  await player.follow(SMALL);
  await player.type("Control+o");
  await (await dialog).setFiles(await download.path());
  await player.game("it is back", (game) => game.board.digits.startsWith("534"));
});

test("a save from the desktop opens when it is dropped, and a file that is none costs nothing", async (context) => {
  const player = await begin(context);
  await player.drop("holiday.jpg", Buffer.from([0xff, 0xd8, 0xff, 0, 0]));
  await player.sees("holiday.jpg cannot be opened");
  await player.photograph("refusal");
  await player.type("Enter");
  assert.equal((await player.game()).puzzle.givens, PUZZLE);
  const save = await readFile(new URL("v2.ninefold", SAMPLES));
  await player.drop("数独.ninefold", save);
  assert.deepEqual((await player.playing(JSON.parse(save).puzzle.givens)).log, JSON.parse(save).log);
});

test("where the browser stores nothing, the game still plays and can be saved to a file", async (context) => {
  const player = await Player.arrive(context, DESKTOP, { alter: (file) => (file.name.endsWith(".wasm") ? { ...file, type: "text/plain" } : file) });
  await player.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Storage is turned off.", "SecurityError");
    };
  });
  await player.visit();
  await player.photograph("unsaved");
  await player.type("Enter", "n");
  // Another tab must not end a game that is nowhere else.
  await player.page.evaluate(() => new BroadcastChannel("ninefold").postMessage("taking over"));
  await player.frames();
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.type("Control+s")]);
  assert.equal(JSON.parse(await readFile(await download.path())).log.length, 1);
});

test("a move that the database refuses is guarded, and stored once there is room", async (context) => {
  const player = await begin(context);
  const page = player.page;
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    Object.assign(window, { isFull: true, refused: 0 });
    IDBObjectStore.prototype.put = function (item, name) {
      // Adding what is there already fails late, as a write over the quota does.
      if (!window.isFull || !name.startsWith("games/")) return put.call(this, item, name);
      this.transaction.addEventListener("abort", () => window.refused++);
      return this.add(item, name);
    };
  });
  await player.type("6");
  await until("the move is refused", () => page.evaluate(() => window.refused > 0));
  await player.frames();
  await player.photograph("full");
  // Paused, the game writes nothing more by itself.
  await player.type("Enter", "p");
  assert.equal(await isGuarded(page), true);
  assert.ok((await player.game()).board.digits.startsWith("534"));

  await page.evaluate(() => (window.isFull = false));
  await player.game("it is stored with no further move", (game) => game.board.digits.startsWith("536"));
  await player.frames();
  assert.equal(await isGuarded(page), false);
});

test("when the browser cuts the database off, the next move is still stored", async (context) => {
  const player = await begin(context);
  const tools = await player.browser.newCDPSession(player.page);
  await tools.send("Storage.clearDataForOrigin", { origin: new URL(player.site.address).origin, storageTypes: "indexeddb" });
  const holds = (digits) => async () => Object.values(await player.stored()).some((save) => save.includes(`"digits":"${digits}`));
  await until("the game is stored again", holds("534"));
  await player.type("Enter");
  await player.write(1, 4, 6);
  await until("the next move is stored", holds("5346"));
});

test("a move that the database throws out at once is guarded, and does not set the page spinning", async (context) => {
  const player = await begin(context);
  const page = player.page;
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    Object.assign(window, { isBroken: true, tries: 0 });
    IDBObjectStore.prototype.put = function (item, name) {
      // The limit lets a page that spins come back to fail the test.
      if (window.isBroken && ++window.tries < 500) throw new DOMException("No room.", "QuotaExceededError");
      return put.call(this, item, name);
    };
  });
  await player.type("6", "Enter", "p");
  assert.ok((await page.evaluate(() => window.tries)) < 100);
  assert.equal(await isGuarded(page), true);
  await page.evaluate(() => (window.isBroken = false));
  await player.game("it is stored", (game) => game.board.digits.startsWith("536"));
});

test("a link entered in a tab that has given the game up takes it back", async (context) => {
  const player = await begin(context);
  await player.page.evaluate(() => new BroadcastChannel("ninefold").postMessage("taking over"));
  await player.page.getByText("open in another tab").waitFor();
  await player.page.evaluate((puzzle) => (location.hash = `puzzle=${puzzle}`), SMALL.replaceAll(".", "0"));
  await player.page.locator("#curtain").waitFor({ state: "hidden" });
  await player.playing(SMALL);
});

for (const index of ["name", "folder"]) {
  test(`it plays offline from a host that serves the page only by its ${index}`, async (context) => {
    const player = await Player.arrive(context, DESKTOP, { index });
    await player.visit("index.html");
    await until("it is kept offline", () => isKeptOffline(player));
    player.site.close();
    await player.restartBrowser();
    await player.visit("index.html");
    await player.follow(PUZZLE);
  });
}

test("a running game comes back running after a reload, and a paused one paused", async (context) => {
  const player = await begin(context);
  await player.reload();
  await player.write(1, 4, 6);
  await player.game("it takes a digit", (game) => game.board.digits.startsWith("5346"));
  await player.type("p");
  await player.reload();
  await player.type("n");
  const { clock, log } = await player.game();
  assert.deepEqual([clock.paused, log.length], [true, 2]);
});

test("a backup is downloaded, and merges into another browser without doubling", async (context) => {
  const player = await begin(context);
  await player.press("My games");
  await player.sees("Safari clears a site after seven days");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("Back up…")]);
  const backup = await readFile(await download.path());

  const other = await Player.arrive(context, DESKTOP);
  await other.visit();
  for (const tally of ["New games: 1.", "Here already: 1."]) {
    await other.drop(download.suggestedFilename(), backup);
    await other.sees(tally);
    await other.press("OK");
  }
  await other.reload();
  const saves = Object.entries(await other.stored()).filter(([name]) => name.startsWith("games/"));
  assert.equal(saves.filter(([, save]) => save.includes('"digits":"534')).length, 1);
});

test("the page asks to keep its storage, and warns no more once that is granted", async (context) => {
  const player = await Player.arrive(context, DESKTOP);
  await player.page.addInitScript(() => (StorageManager.prototype.persist = async () => true));
  await player.follow(PUZZLE);
  await player.write(1, 3, 4);
  await player.press("My games");
  await player.sees("My games");
  assert.equal(await player.page.getByText("Safari clears").count(), 0);
});
