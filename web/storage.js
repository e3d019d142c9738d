// The data folder, in IndexedDB. The game cannot wait for a database, so all of it is read at the
// start, and each change is made to that copy and then sent on.

/** @typedef {{ content: Uint8Array, written: number }} Item */

const STORE = "items";

/** @type {Map<string, Item>} */
const items = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/**
 * Why the last change did not reach the database. It is thrown at the next, which comes within seconds.
 * @type {unknown}
 */
let failure;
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

/** Where the browser refuses, the game plays on and says that it is not being saved. */
export async function openStorage() {
  try {
    const opening = indexedDB.open("ninefold", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const opened = await resultOf(opening);
    const store = opened.transaction(STORE).objectStore(STORE);
    const [names, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    names.forEach((name, index) => items.set(String(name), values[index]));
    // Not before, or a database that could not be read would be written over.
    database = opened;
  } catch (error) {
    failure = error;
  }
}

/** Later changes go nowhere, since another tab has taken over. */
export function closeStorage() {
  database?.close();
  database = undefined;
}

/** @param {(store: IDBObjectStore) => void} change */
function send(change) {
  if (database) {
    const transaction = database.transaction(STORE, "readwrite");
    transaction.oncomplete = () => (failure = undefined);
    transaction.onabort = () => (failure = transaction.error);
    change(transaction.objectStore(STORE));
    // A page that is closing would not live to commit by itself.
    transaction.commit();
  }
  if (failure) throw failure;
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
  const item = { content: content.slice(), written: lastWritten };
  items.set(name, item);
  send((store) => store.put(item, name));
}

/** @param {string} name */
export function forget(name) {
  items.delete(name);
  send((store) => store.delete(name));
}
