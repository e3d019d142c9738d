// Times slow work in a worker, and the very same requests in a native build. Run it with `npm run bench`.

import { execFileSync } from "node:child_process";

import { DESKTOP, Player, until } from "./player.js";
import { PUZZLE } from "./puzzles.js";

const MASTER = ".6.........471.26....2.41...2......8.86..7.....9...5...9.3.......8..9.41..7....32";
/** These two have no single to begin with. */
const NEEDS_A_CHAIN = "9.587.431473591268..8.3497578....5133...5784.5..1837.6...7.538..573.86..83...9157";
const EXTREME = "5..417.2.478.9..5..21.5.4..2..7.1..31...3..6..4...6.1.752......81....2....4....8.";
const LARGE =
  ".C.F.EB.1..4D6.....5G..C..2.....6.....2..8.F..G.E.9B.......541A23..A84C.D..9..1....1A...8.5.B....F..5.1...A..3E.4.G......1......" +
  "1..73.4.E...8.B..46.9.7..D.1F.....5..8.......A73.3.DF.G.2.....9.CG.....8.....9..2......D.EF..4..9.7E.B.......G.A..F.C.97G2..6.8.";

const [SOLVE, HINT] = ["proper::FindSolution", "coach::Find"];
const CASES = [
  ["Solving an easy 9×9", PUZZLE, SOLVE],
  ["Solving a Master 9×9", MASTER, SOLVE],
  ["Solving a minimal 16×16", LARGE, SOLVE],
  ["A hint that is a single", PUZZLE, HINT],
  ["A hint that needs a chain", NEEDS_A_CHAIN, HINT],
  ["A hint that needs forcing chains", EXTREME, HINT],
];

/** Runs in the page, and keeps what it sends to its workers. */
function record() {
  globalThis.requests = [];
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message instanceof Uint8Array) requests.push([...message]);
    send.call(this, message);
  };
}

/** Runs in a worker, and measures as `time_task.rs` does. */
async function time(bytes) {
  const [{ serve }, request] = [await import("./ninefold.js"), new Uint8Array(bytes)];
  const report = postMessage;
  globalThis.postMessage = () => {};
  const rounds = Array.from({ length: 7 }, () => {
    const start = performance.now();
    let runs = 0;
    for (; performance.now() - start < 100; runs++) serve(request);
    return (performance.now() - start) / runs;
  });
  globalThis.postMessage = report;
  return Math.min(...rounds);
}

const cargo = (verb, input) =>
  execFileSync("cargo", [verb, "--quiet", "--release", "--package=ninefold-game", "--example=time_task"], { input, encoding: "utf8" });

cargo("build");
console.log("| Work | In Chromium, ms | Native, ms | Ratio |\n|---|--:|--:|--:|");
for (const [name, puzzle, task] of CASES) {
  let end;
  const player = await Player.arrive({ after: (it) => (end = it) }, DESKTOP);
  await player.page.addInitScript(record);
  await player.follow(puzzle);
  if (task === HINT) await player.type("h");
  // A request begins with the length of its task's name, and then the name.
  const isWanted = (bytes) => String.fromCharCode(...bytes.slice(1, 1 + bytes[0])) === task;
  const request = await until(`${task} is asked for`, async () => (await player.page.evaluate(() => requests)).findLast(isWanted));
  await player.frames();
  const inPage = await player.page.workers()[0].evaluate(time, request);
  await end();
  const native = Number(cargo("run", Buffer.from(request)));
  console.log(`| ${name} | ${inPage.toPrecision(3)} | ${native.toPrecision(3)} | ${(inPage / native).toFixed(1)}× |`);
}
