// Starts the game, and connects it to the page.

import { receiveBack } from "./back.js";
import { receivePastes } from "./clipboard.js";
import { closeCurtain, openCurtain, whyCovered } from "./curtain.js";
import { receiveFiles } from "./files.js";
import { receivePresses } from "./mirror.js";
import init, { Game, controlLetters, mostBytesToRead } from "./ninefold.js";
import { dropFalsePixelCounts, hasGraphicsCard, keepKeys, reportTouchesOnce, supplyMissingKeyUps } from "./page.js";
import { askToKeepStorage, closeStorage, isAllStored, openStorage, watchStorage } from "./storage.js";
import { prepareWorkers, startWorkers, stopWorkers } from "./workers.js";

/** Copying the game for playing offline waits this long, so as not to hold up the first board. */
const FIRST_FRAMES_MILLISECONDS = 1_000;

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const address = location.origin + location.pathname;
/** The game runs in the newest tab alone, so that no two write over each other's saves. */
const tabs = new BroadcastChannel("ninefold");

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const response = await fetch("ninefold_bg.wasm");
  // Compiling as it downloads is refused unless the server names the type.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** @param {Game} game */
function connect(game) {
  // Once the puzzle is out of the address, reloading carries on with whichever game is in hand.
  const openLink = () => game.openLink(address + location.hash) && history.replaceState(null, "", address);
  openLink();
  addEventListener("hashchange", () => whyCovered() || openLink());
  receiveBack(() => game.goBack());
  watchStorage(() => game.save());
  // A page that closes is hidden first, and that must not turn a running game into a paused one.
  let isClosing = false;
  addEventListener("beforeunload", (event) => (isClosing = game.save()) || event.preventDefault());
  const hide = () => (isClosing ? game.save() : game.pause());
  addEventListener("pagehide", hide);
  // A download or a cancelled visit also begins as a closing does.
  for (const sign of ["pointerup", "keyup"]) addEventListener(sign, () => (isClosing = false), { capture: true });
  // A page that Back has thawed may have slept through another tab's moves.
  addEventListener("pageshow", ({ persisted }) => persisted && isAllStored() && location.reload());
  document.addEventListener("visibilitychange", () => document.hidden && hide());
  receiveFiles(mostBytesToRead(), (name, content) => whyCovered() || game.openFile(name, content));
  receivePastes((text) => game.paste(text));
  receivePresses((id) => game.press(id));
  keepKeys(controlLetters());
  supplyMissingKeyUps();
  reportTouchesOnce();
  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  game.setSystemReducesMotion(stillness.matches);
  stillness.addEventListener("change", ({ matches }) => game.setSystemReducesMotion(matches));
  // A phone takes the canvas from a page that is out of sight, and may never give it back.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    game.pause();
    if (!whyCovered()) closeCurtain("undrawn");
  });
  // egui cannot rebuild it. A tab that has given the game up must not take it back unasked.
  canvas.addEventListener("webglcontextrestored", () => whyCovered() === "undrawn" && location.reload());
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) closeCurtain(isAllStored() ? "crashed" : "lost", error);
  });
}

async function start() {
  /** @type {Game | undefined} */
  let game;
  let isReplaced = false;
  tabs.onmessage = () => {
    closeStorage();
    // A game that is not stored lives only here, so it plays on.
    if (game && !isAllStored()) return;
    isReplaced = true;
    stopWorkers();
    game?.stop();
    closeCurtain("elsewhere");
  };
  tabs.postMessage("taking over");

  prepareWorkers(location.hash !== "");
  const module = await compile();
  await init({ module_or_path: module });
  await dropFalsePixelCounts();
  await openStorage();
  if (isReplaced) return closeStorage();
  startWorkers(module);
  const isTouched = matchMedia("(pointer: coarse)").matches;
  game = await Game.start(canvas, address, "ClipboardItem" in window, hasGraphicsCard(), isTouched);
  if (isReplaced) return game.stop();
  connect(game);
  openCurtain();
  canvas.focus();

  // Without this the game still plays, though not offline.
  setTimeout(() => navigator.serviceWorker?.register("service-worker.js").catch(console.warn), FIRST_FRAMES_MILLISECONDS);
  askToKeepStorage(() => game?.setStorageKept());
}

document.documentElement.lang = navigator.language.startsWith("zh") ? "zh" : "en";
closeCurtain("loading");
// A link that comes once the game has stopped stays in the address, and is opened by starting again.
addEventListener("hashchange", () => whyCovered() && whyCovered() !== "loading" && location.reload());
start().catch((error) => closeCurtain("unstarted", error));
