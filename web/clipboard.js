// The clipboard.

import { receive } from "./files.js";

/** @type {(text: string) => void} */
let paste = () => {};

/** @param {(text: string) => void} receiver */
export function receivePastes(receiver) {
  paste = receiver;
}

/** The browser may ask the player first, and a refusal needs no comment from us. */
export function askForPaste() {
  navigator.clipboard?.read().then(pasteFirst).catch(console.warn);
}

/** @param {ClipboardItem[]} items */
async function pasteFirst([item]) {
  if (item?.types.includes("text/plain")) paste(await (await item.getType("text/plain")).text());
  else if (item?.types.includes("image/png")) receive(new File([await item.getType("image/png")], "image.png"));
  else paste("");
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyText(text) {
  return isSecureContext ? succeeds(navigator.clipboard.writeText(text)) : copyWithoutHttps(text);
}

/**
 * @param {Uint8Array<ArrayBuffer>} png
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyPicture(png) {
  const type = "image/png";
  return succeeds(navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([png], { type }) })]));
}

/** @param {Promise<void>} writing */
const succeeds = (writing) => writing.then(() => true).catch(() => false);

/**
 * Over plain HTTP there is no clipboard object.
 * @param {string} text
 * @returns {boolean}
 */
function copyWithoutHttps(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("copy", fill, { capture: true });
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill, { capture: true });
  return isCopied;
}
