// Unseen elements that stand for what is on the canvas, for a screen reader. The keyboard stays with the canvas.

/**
 * @typedef {object} Mirrored
 * @property {string} id
 * @property {string} name
 * @property {number[]} place Its left, top, width and height.
 * @property {boolean} isFocused
 * @property {boolean} isLive
 * @property {Record<string, string | number | boolean | null>} attributes
 */

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {string[]} */
let announced = [];

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {(id: string) => void} press */
export function receivePresses(press) {
  byId("mirror").onclick = ({ target }) => {
    press(/** @type {HTMLElement} */ (target).id);
    byId("game").focus();
  };
}

/**
 * An element lasts as long as its control, so that a screen reader keeps its place.
 * @param {string} json
 */
export function showMirror(json) {
  /** @type {Mirrored[]} */
  const all = JSON.parse(json);
  const [mirror, earlier] = [byId("mirror"), elements];
  elements = new Map(all.map((it) => [it.id, update(earlier.get(it.id) ?? document.createElement("div"), it)]));
  earlier.forEach((element, id) => elements.has(id) || element.remove());
  [...elements.values()].forEach((element, at) => mirror.children[at] === element || mirror.insertBefore(element, mirror.children[at] ?? null));
  setAttribute(byId("game"), "aria-activedescendant", all.find((it) => it.isFocused)?.id ?? null);
  announce(all.filter((it) => it.isLive).map((it) => it.name));
}

/**
 * @param {HTMLElement} element
 * @param {Mirrored} mirrored
 */
function update(element, { id, name, place: [left, top, width, height], attributes }) {
  const isText = attributes.role === "paragraph";
  const style = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  for (const [key, value] of Object.entries({ id, style, "aria-label": isText ? null : name, ...attributes })) setAttribute(element, key, value);
  if (isText && element.textContent !== name) element.textContent = name;
  return element;
}

/**
 * Setting what is there already would have it read out again.
 * @param {HTMLElement} element
 * @param {string} key
 * @param {string | number | boolean | null} value
 */
function setAttribute(element, key, value) {
  if (value === null) element.removeAttribute(key);
  else if (element.getAttribute(key) !== String(value)) element.setAttribute(key, String(value));
}

/** @param {string[]} lines */
function announce(lines) {
  const news = lines.filter((line) => !announced.includes(line));
  if (news.length > 0 || lines.length === 0) byId("news").textContent = news.join("\n");
  announced = lines;
}
