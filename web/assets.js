// The common Chinese characters. They are a large download, and most players never need them.

const FILE = "chinese.otf";
const RETRY_MILLISECONDS = 30_000;

/** @type {Uint8Array | undefined} */
let font;
let lastAsked = -Infinity;

/** @returns {Uint8Array | undefined} Nothing while the page waits for it, or if it cannot be had. */
export function commonChinese() {
  if (font || performance.now() - lastAsked < RETRY_MILLISECONDS) return font;
  lastAsked = performance.now();
  const request = new XMLHttpRequest();
  // A worker is in the middle of a PDF, and nobody minds if it waits.
  request.open("GET", FILE, "document" in globalThis);
  request.responseType = "arraybuffer";
  request.onload = () => (font = request.status === 200 ? new Uint8Array(request.response) : undefined);
  try {
    request.send();
  } catch (error) {
    console.warn(error);
  }
  return font;
}
