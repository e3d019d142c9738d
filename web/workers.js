// A pool of workers, each with one task at a time.

/** @import { Ticket } from "./ninefold.js" */

const MOST_IDLE = 2;
/** Most cancelled tasks end within this, which spares starting another worker. */
const GRACE_MILLISECONDS = 250;

/** @type {WebAssembly.Module | undefined} */
let module;
/** @type {Worker[]} */
let idle = [];

/**
 * They fetch their scripts while the game's code is still on its way.
 * @param {boolean} hasLink A link's puzzle is checked beside the usual first tasks.
 */
export function prepareWorkers(hasLink) {
  while (idle.length < MOST_IDLE + Number(hasLink)) {
    const worker = newWorker();
    worker.onerror = () => (idle = idle.filter((other) => other !== worker));
    idle.push(worker);
  }
}

/** @param {WebAssembly.Module} compiled */
export function startWorkers(compiled) {
  module = compiled;
  idle.forEach((worker) => worker.postMessage(module));
}

/** Busy workers end too, once the game has cancelled their tasks. */
export function stopWorkers() {
  idle.splice(0).forEach((worker) => worker.terminate());
}

/** @returns {Worker} */
function newWorker() {
  const worker = new Worker("worker.js", { type: "module" });
  if (module) worker.postMessage(module);
  return worker;
}

/**
 * @param {Uint8Array} request A view of the game's memory, which is good only during the call.
 * @param {Ticket} ticket
 */
export function dispatch(request, ticket) {
  const worker = idle.pop() ?? newWorker();
  const abandon = () => {
    clearInterval(watch);
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    ticket.free();
  };
  // A busy worker reads no messages, so it can only be cancelled by ending it.
  const watch = setInterval(() => ticket.isCancelled() && abandon(), GRACE_MILLISECONDS);
  worker.onerror = (event) => {
    event.preventDefault();
    console.error("A worker failed:", event.message);
    abandon();
  };
  worker.onmessage = (/** @type {MessageEvent<number | Uint8Array>} */ { data }) => {
    if (typeof data === "number") return ticket.report(data);
    clearInterval(watch);
    worker.onmessage = worker.onerror = null;
    ticket.finish(data);
    if (idle.length < MOST_IDLE) idle.push(worker);
    else worker.terminate();
  };
  worker.postMessage(request.slice());
}
