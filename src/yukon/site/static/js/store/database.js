/** IndexedDB behind promises. */

const NAME = "yukon";
const SCHEMA_VERSION = 1;
const STORES = ["games", "setAside"];
// Some browsers never answer when storage is locked, and the game must not wait for ever.
const OPEN_TIMEOUT_MS = 5000;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  const request = indexedDB.open(NAME, SCHEMA_VERSION);
  request.onupgradeneeded = () => {
    const games = request.result.createObjectStore("games", { keyPath: "id" });
    games.createIndex("updated", "updated");
    games.createIndex("gameUpdated", ["game", "updated"]);
    games.createIndex("deal", ["game", "deal"]);
    request.result.createObjectStore("setAside", { autoIncrement: true });
  };
  /** @type {Promise<never>} */
  const timeout = new Promise((_, reject) =>
    setTimeout(reject, OPEN_TIMEOUT_MS, new Error("Storage is locked.")),
  );
  const database = await Promise.race([result(request), timeout]);
  const forget = () => {
    database.close();
    connection = null;
  };
  database.onversionchange = forget;
  database.onclose = forget;
  return database;
}

/**
 * Runs `work` in one transaction, all or nothing, and gives its result once that is committed.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore, setAside: IDBObjectStore) => Promise<T> | T} work
 */
export async function transact(mode, work) {
  connection ??= connect();
  const database = await connection.catch((error) => {
    connection = null;
    throw error;
  });
  const transaction = database.transaction(STORES, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("Storage refused the change."));
  });
  const run = async () => {
    try {
      return await work(transaction.objectStore("games"), transaction.objectStore("setAside"));
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
  };
  const [outcome] = await Promise.all([run(), committed]);
  return outcome;
}
