// The page round the canvas. Workers load this too, so nothing here touches the page until called.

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

/**
 * Keeps the browser from acting on our shortcuts. As in the game, figures go by their place and letters by
 * their sign, unless that is not Latin.
 * @param {string} letters Those that are ours with Ctrl or Cmd.
 */
export function keepKeys(letters) {
  /** @param {KeyboardEvent} event */
  const isOurs = ({ key, code, ctrlKey, metaKey }) => {
    const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
    return key === "F1" || ((ctrlKey || metaKey) && (/^(Digit|Numpad)[1-9]$/.test(code) || [...letters].includes(letter)));
  };
  addEventListener("keydown", (event) => event.target === canvas() && isOurs(event) && event.preventDefault(), { capture: true });
}

/** On a Mac no key comes up while Cmd is down, so the game would take its next press for a repeat. */
export function supplyMissingKeyUps() {
  /** @type {Set<string>} */
  const down = new Set();
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (!event.repeat && down.has(event.code)) event.target?.dispatchEvent(new KeyboardEvent("keyup", event));
    down.add(event.code);
  };
  addEventListener("keydown", press, { capture: true });
  addEventListener("keyup", ({ code }) => down.delete(code), { capture: true });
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
