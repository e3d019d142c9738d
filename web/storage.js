// The data folder, in IndexedDB. The game cannot wait for a database, so all of it is read at the
// start, and each change is made to that copy and then sent on.

/** @typedef {{ content: Uint8Array, written: number }} Item */

const STORE = "items";
const RETRY_MILLISECONDS = 3000;

/** @type {Map<string, Item>} */
const items = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/**
 * Why there is no database.
 * @type {unknown}
 */
let refusal;
/**
 * By name, why an item's last change did not reach the database. It is thrown at that item's next.
 * @type {Map<string, unknown>}
 */
const failures = new Map();
let tellOfNews = () => {};
let lastWritten = 0;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  const opening = indexedDB.open("ninefold", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const opened = await resultOf(opening);
  opened.onclose = reconnect;
  return opened;
}

/** A browser cuts the connection when the site's data is cleared, and a phone may at any time. */
function reconnect() {
  const lost = database;
  connect().then((opened) => (lost && database === lost ? (database = opened) : opened.close()), console.warn);
}

/** Where the browser refuses, the game plays on and says that it is not being saved. */
export async function openStorage() {
  try {
    const opened = await connect();
    const store = opened.transaction(STORE).objectStore(STORE);
    const [names, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    names.forEach((name, index) => items.set(String(name), values[index]));
    // Not before, or a database that could not be read would be written over.
    database = opened;
    setInterval(() => [...failures.keys()].forEach(send), RETRY_MILLISECONDS);
  } catch (error) {
    refusal = error;
  }
}

/**
 * Firefox puts the question to the player, so it waits until they have begun to play.
 * @param {() => void} whenPromised
 */
export function askToKeepStorage(whenPromised) {
  /** @param {Promise<boolean> | undefined} answer */
  const take = (answer) => answer?.then((isKept) => isKept && whenPromised(), console.warn);
  take(navigator.storage?.persisted());
  for (const sign of ["pointerup", "keyup"]) addEventListener(sign, () => take(navigator.storage?.persist()), { capture: true, once: true });
}

/** Later changes are refused, since another tab has taken over. */
export function closeStorage() {
  database?.close();
  database = undefined;
  refusal ??= new DOMException("", "NoModificationAllowedError");
}

/** @param {() => void} listener Called when an item begins or ceases to fail, which is after its write has returned. */
export function watchStorage(listener) {
  tellOfNews = listener;
}

/** @returns {boolean} */
export function isAllStored() {
  return failures.size === 0;
}

/**
 * Brings an item of the database into line with the copy.
 * @param {string} name
 */
function send(name) {
  if (!database) return void failures.set(name, refusal);
  const item = items.get(name);
  /** @param {unknown} [error] */
  const record = (error) => {
    // A later change has been sent since, and only its fate matters.
    if (items.get(name) !== item) return;
    const wasFailing = failures.delete(name);
    if (error) failures.set(name, error);
    if (wasFailing !== failures.has(name)) queueMicrotask(tellOfNews);
  };
  try {
    const transaction = database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    if (item) store.put(item, name);
    else store.delete(name);
    // A page that is closing would not live to commit by itself.
    transaction.commit();
    // Not before: a transaction whose request has thrown completes too, with nothing in it.
    transaction.oncomplete = () => record();
    transaction.onabort = () => record(transaction.error ?? new DOMException("", "AbortError"));
  } catch (error) {
    record(error);
    if (error instanceof DOMException && error.name === "InvalidStateError") reconnect();
  }
}

/** @param {string} name */
function sendOrThrow(name) {
  send(name);
  if (failures.has(name)) throw failures.get(name);
}

/**
 * @param {string} name
 * @returns {Item | undefined}
 */
export function find(name) {
  return items.get(name);
}

/**
 * @param {string} prefix
 * @returns {string[]} The last written first.
 */
export function namesUnder(prefix) {
  const found = [...items].filter(([name]) => name.startsWith(prefix));
  return found.sort(([, one], [, other]) => other.written - one.written).map(([name]) => name);
}

/**
 * @param {string} name
 * @param {Uint8Array} content A view of the game's memory, which is good only during the call.
 */
export function keep(name, content) {
  // No two writes share a time, since the game tells by it that an item has changed.
  lastWritten = Math.max(Date.now(), lastWritten + 1);
  items.set(name, { content: content.slice(), written: lastWritten });
  sendOrThrow(name);
}

/** @param {string} name */
export function forget(name) {
  items.delete(name);
  sendOrThrow(name);
}
