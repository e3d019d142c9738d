// Files that the player chooses, drops, pastes or downloads.

/** A download has begun to read its content long before this. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** @type {(file: File | undefined) => Promise<void>} */
export let receive = async () => {};

/**
 * @param {number} mostBytes
 * @param {(name: string, content: Uint8Array) => void} receiver
 */
export function receiveFiles(mostBytes, receiver) {
  receive = async (file) => {
    if (!file) return;
    // A folder cannot be read, and is then reported as holding no puzzle.
    const content = await file.slice(0, mostBytes).arrayBuffer().catch(() => new ArrayBuffer(0));
    receiver(file.name, new Uint8Array(content));
  };
  /** @param {DragEvent} event */
  const drop = (event) => {
    event.preventDefault();
    event.stopPropagation();
    receive(event.dataTransfer?.files[0]);
  };
  addEventListener("drop", drop, { capture: true });
  // A spreadsheet copies its cells both as text and as a picture, and the text is surer.
  addEventListener("paste", ({ clipboardData: data }) => data?.getData("text/plain") || receive(data?.files[0]), { capture: true });
}

/**
 * @param {string} accept Such as ".wasm" or "image/*", or nothing for any file.
 * @param {boolean} isFromCamera
 */
export function chooseFile(accept, isFromCamera) {
  // It is part of the page, since a browser may drop a loose one while its dialog is open.
  const input = /** @type {HTMLInputElement} */ (document.getElementById("file"));
  Object.assign(input, { accept, value: "" });
  if (isFromCamera) input.setAttribute("capture", "environment");
  else input.removeAttribute("capture");
  input.onchange = () => receive(input.files?.[0]);
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} content
 */
export function download(name, content) {
  // With no type, a phone adds an ending of its own to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
