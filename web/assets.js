// Large files that the first board can do without: two Chinese fonts, and the weights that read pictures.

const RETRY_MILLISECONDS = 5_000;

/** @type {Map<string, Uint8Array>} */
const arrived = new Map();
/**
 * When each file may next be asked for.
 * @type {Map<string, number>}
 */
const nextTries = new Map();

/**
 * @param {string} name
 * @returns {Uint8Array | undefined} Nothing while the page waits for it, or if it cannot be had.
 */
export function fetchAsset(name) {
  if (!arrived.has(name) && performance.now() >= (nextTries.get(name) ?? 0)) ask(name);
  return arrived.get(name);
}

/** @param {string} name */
function ask(name) {
  nextTries.set(name, Infinity);
  const end = () => nextTries.set(name, performance.now() + RETRY_MILLISECONDS);
  const request = new XMLHttpRequest();
  // A worker is in the middle of a PDF or a picture, and nobody minds if it waits.
  request.open("GET", name, "document" in globalThis);
  request.responseType = "arraybuffer";
  request.onload = () => request.status === 200 && arrived.set(name, new Uint8Array(request.response));
  request.onloadend = end;
  try {
    request.send();
  } catch (error) {
    end();
    console.warn(error);
  }
}
