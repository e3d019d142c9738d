// The browser's Back. While the game has something to close, one more entry of history stands for it.

const ENTRY = "something is open";

/** The address, if the page was at that entry when last seen. */
let openAt = "";
/** Taking the entry away is a step back too, which the player did not ask for. */
let isDroppingEntry = false;

/** @param {() => void} goBack */
export function receiveBack(goBack) {
  addEventListener("popstate", () => {
    // Following a link leaves the entry too, but for another address.
    if (!isDroppingEntry && location.href === openAt) goBack();
    [openAt, isDroppingEntry] = ["", false];
  });
}

/**
 * Called after each frame.
 * @param {boolean} canGoBack
 */
export function offerBack(canGoBack) {
  if (isDroppingEntry) return;
  const isAtEntry = history.state === ENTRY;
  openAt = canGoBack ? location.href : "";
  if (canGoBack && !isAtEntry) history.pushState(ENTRY, "");
  if (!canGoBack && isAtEntry) {
    isDroppingEntry = true;
    history.back();
  }
}
