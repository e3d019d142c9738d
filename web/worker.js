// A worker. The first message is the game's compiled code, and each later one is a task.

import { initSync, serve } from "./ninefold.js";

onmessage = (/** @type {MessageEvent<WebAssembly.Module | Uint8Array>} */ { data }) => {
  if (data instanceof Uint8Array) postMessage(serve(data));
  else initSync({ module: data });
};
