// The page round the canvas. Workers load this too, so nothing here touches the page until called.

/** With Ctrl, these write notes or open our dialogs, and must not also do what the browser would. */
const OUR_CONTROL_KEYS = /^(Digit[1-9]|Numpad[1-9]|Key[ABDEFGILMYZ])$/;

const canvas = () => /** @type {HTMLElement} */ (document.getElementById("game"));

/**
 * @param {string} title
 * @param {string} language
 */
export function setTitle(title, language) {
  document.title = title;
  document.documentElement.lang = language;
}

/** @returns {boolean} */
export function hasGraphicsCard() {
  const trial = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  const names = trial?.getExtension("WEBGL_debug_renderer_info");
  const renderer = names ? trial?.getParameter(names.UNMASKED_RENDERER_WEBGL) : "";
  trial?.getExtension("WEBGL_lose_context")?.loseContext();
  return trial !== null && !/swiftshader|llvmpipe|basic render/i.test(renderer);
}

/**
 * When Chromium imitates a phone, it measures elements in the real screen's pixels, so that egui
 * would draw blurred and miss every touch. Without that measure, egui works the size out itself.
 * @returns {Promise<void>}
 */
export async function dropFalsePixelCounts() {
  /** @type {ResizeObserverEntry} */
  const measured = await new Promise((resolve) => {
    new ResizeObserver(([entry], observer) => {
      observer.disconnect();
      resolve(entry);
    }).observe(canvas());
  });
  const width = measured.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(width - measured.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

export function keepKeys() {
  /** @param {KeyboardEvent} event */
  const isOurs = (event) =>
    event.target === canvas() &&
    (event.key === "F1" || ((event.ctrlKey || event.metaKey) && OUR_CONTROL_KEYS.test(event.code)));
  addEventListener("keydown", (event) => isOurs(event) && event.preventDefault(), { capture: true });
}

/**
 * egui would take a finger's landing for a mouse's press, before it heard of the touch, and an older
 * finger's lifting for the end of the newest one's press. That end must pass: Safari acts only within it.
 */
export function reportTouchesOnce() {
  let newest = NaN;
  /** @param {PointerEvent} event */
  const withhold = (event) => {
    if (event.pointerType !== "touch") return;
    if (event.type === "pointerdown") newest = event.pointerId;
    if (event.type === "pointerdown" || event.pointerId !== newest) event.stopPropagation();
  };
  addEventListener("pointerdown", withhold, { capture: true });
  addEventListener("pointerup", withhold, { capture: true });
}
