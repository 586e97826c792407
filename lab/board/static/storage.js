/** What the browser keeps. A browser may refuse any of it, and the board then works from memory. */

const PREFIX = "perceptron-lab";
const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * @template T
 * @param {() => T} use
 * @returns {T | undefined} Nothing if site data is blocked, or the storage is full.
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Values by name, in one of the browser's two storages. */
class Store {
  /** @param {() => Storage} storage Even to name it can throw. */
  constructor(storage) {
    this.storage = storage;
  }

  /**
   * @param {string} name
   * @returns {any}
   */
  read(name) {
    return attempt(() => JSON.parse(this.storage().getItem(`${PREFIX} ${name}`) ?? "null")) ?? undefined;
  }

  /**
   * @param {string} name
   * @param {unknown} value
   * @returns {boolean} Whether it was kept.
   */
  write(name, value) {
    return attempt(() => this.storage().setItem(`${PREFIX} ${name}`, JSON.stringify(value)) ?? true) ?? false;
  }

  /** @param {string} name */
  remove(name) {
    attempt(() => this.storage().removeItem(`${PREFIX} ${name}`));
  }

  /**
   * @param {string} start
   * @returns {string[]}
   */
  names(start) {
    return (attempt(() => Object.keys(this.storage())) ?? [])
      .filter((key) => key.startsWith(`${PREFIX} ${start}`))
      .map((key) => key.slice(PREFIX.length + 1));
  }
}

/** What outlives the tab: lectures, progress, and what a class needs. */
export const lasting = new Store(() => localStorage);

/**
 * One value that outlives a reload, and that no other tab can read.
 * @param {string} name
 */
export function tabStorage(name) {
  const store = new Store(() => sessionStorage);
  return { read: () => store.read(name), write: (/** @type {object} */ value) => store.write(name, value) };
}

/** @type {Map<string, number>} Progress that the browser would not keep. */
const unkept = new Map();

/**
 * The cards of a practice set share their progress.
 * @param {string} activity
 */
const startOf = (activity) => `${activity.split("#")[0]} `;

/** Scores and the cards seen, which outlive the tab. Each is written once, so tabs cannot overwrite each other. */
export const progress = {
  /**
   * @param {string} activity
   * @returns {Record<string, number>}
   */
  read(activity) {
    const start = startOf(activity);
    const names = [...lasting.names(start), ...[...unkept.keys()].filter((name) => name.startsWith(start))];
    return Object.fromEntries(names.map((name) => [name.slice(start.length), unkept.get(name) ?? lasting.read(name)]));
  },

  /**
   * @param {string} activity
   * @param {Record<string, number>} entries
   */
  add(activity, entries) {
    for (const [entry, value] of Object.entries(entries)) {
      const name = startOf(activity) + entry;
      if (!unkept.has(name) && lasting.read(name) === undefined && !lasting.write(name, value)) unkept.set(name, value);
    }
  },

  /** @param {string} [activity] By default, all that outlives the tab. */
  forget(activity) {
    const start = activity ? startOf(activity) : "";
    for (const name of lasting.names(start)) lasting.remove(name);
    for (const name of unkept.keys()) if (name.startsWith(start)) unkept.delete(name);
  },
};

/** People's files, by the hash that the server gave them. One that has not been used for a day is deleted. */
export class Files {
  /** @type {Map<string, ArrayBuffer>} */
  known = new Map();
  /** Whether every file could be stored. */
  kept = true;
  /** @type {Promise<IDBDatabase>} */
  database = new Promise((resolve, reject) => {
    const request = indexedDB.open(PREFIX);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("contents");
      request.result.createObjectStore("used");
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });

  /** @param {(file: string) => boolean} needed Whether this tab's work names a file. */
  constructor(needed) {
    this.ready = this.transact((contents, used) => {
      used.openCursor().onsuccess = ({ target }) => {
        const cursor = /** @type {IDBRequest<IDBCursorWithValue | null>} */ (target).result;
        if (!cursor) return;
        const file = String(cursor.key);
        if (Date.now() - cursor.value > DAY_MS) for (const store of [contents, used]) store.delete(file);
        else if (needed(file)) {
          cursor.update(Date.now());
          const reading = contents.get(file);
          reading.onsuccess = () => this.known.set(file, reading.result);
        }
        cursor.continue();
      };
    });
  }

  /**
   * @param {string} file
   * @param {ArrayBuffer} bytes
   */
  async put(file, bytes) {
    this.known.set(file, bytes);
    const stored = await this.transact((contents, used) => {
      contents.put(bytes, file);
      used.put(Date.now(), file);
    });
    this.kept &&= stored;
  }

  /** @param {string} file */
  async get(file) {
    await this.ready;
    return this.known.get(file);
  }

  forget() {
    this.known.clear();
    return this.transact((...stores) => {
      for (const store of stores) store.clear();
    });
  }

  /**
   * @param {(contents: IDBObjectStore, used: IDBObjectStore) => void} change
   * @returns {Promise<boolean>} Whether it was done.
   */
  transact(change) {
    return this.database
      .then((database) => {
        const transaction = database.transaction(["contents", "used"], "readwrite");
        change(transaction.objectStore("contents"), transaction.objectStore("used"));
        return new Promise((resolve) => {
          transaction.oncomplete = () => resolve(true);
          transaction.onabort = () => resolve(false);
        });
      })
      .catch(() => false);
  }
}
