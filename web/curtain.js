// What covers the game while it cannot be played.

/** @typedef {"loading" | "elsewhere" | "unstarted" | "undrawn" | "crashed" | "lost"} Reason */

/** @type {Reason | undefined} */
let shown;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Covers the game, and says why.
 * @param {Reason} reason
 * @param {unknown} [error]
 */
export function closeCurtain(reason, error) {
  shown = element("curtain").dataset.reason = reason;
  element("curtain").hidden = false;
  // Or keys would go on playing a game that cannot be seen.
  element("game").inert = element("mirror").inert = true;
  element("detail").textContent = String(error ?? "");
  element("reload").onclick = () => location.reload();
}

export function openCurtain() {
  shown = undefined;
  element("curtain").hidden = true;
  element("game").inert = element("mirror").inert = false;
}

/** @returns {Reason | undefined} Nothing while the game can be played. */
export function whyCovered() {
  return shown;
}
