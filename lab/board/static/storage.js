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

/** One text that outlives a reload, and that no other tab can read. */
export class TabStorage {
  /** @param {string} name */
  constructor(name) {
    this.key = `${PREFIX} ${name}`;
  }

  /** @returns {any} */
  read() {
    return attempt(() => JSON.parse(sessionStorage.getItem(this.key) ?? "null"));
  }

  /**
   * @param {object} value
   * @returns {boolean} Whether it was kept.
   */
  write(value) {
    return attempt(() => sessionStorage.setItem(this.key, JSON.stringify(value)) ?? true) ?? false;
  }
}

/** Values that outlive the tab: lectures, and what a class needs. Each has its own name. */
export const lasting = {
  /**
   * @param {string} name
   * @returns {any}
   */
  read: (name) => attempt(() => JSON.parse(localStorage.getItem(`${PREFIX} ${name}`) ?? "null")) ?? undefined,

  /**
   * @param {string} name
   * @param {unknown} value
   * @returns {boolean} Whether it was kept.
   */
  write: (name, value) =>
    attempt(() => localStorage.setItem(`${PREFIX} ${name}`, JSON.stringify(value)) ?? true) ?? false,

  /** @param {string} name */
  remove: (name) => attempt(() => localStorage.removeItem(`${PREFIX} ${name}`)),

  /**
   * @param {string} start
   * @returns {string[]}
   */
  names: (start) =>
    (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(`${PREFIX} ${start}`))
      .map((key) => key.slice(PREFIX.length + 1)),
};

/** Scores and the cards seen, which outlive the tab. Each is written once, so tabs cannot overwrite each other. */
export const progress = {
  /**
   * @param {string} activity
   * @returns {Record<string, number>}
   */
  read(activity) {
    const start = `${PREFIX} ${activity} `;
    const items = attempt(() => Object.entries(localStorage))?.filter(([key]) => key.startsWith(start)) ?? [];
    return Object.fromEntries(items.map(([key, value]) => [key.slice(start.length), Number(value)]));
  },

  /**
   * @param {string} activity
   * @param {Record<string, number>} entries
   */
  add(activity, entries) {
    for (const [name, value] of Object.entries(entries)) {
      const key = `${PREFIX} ${activity} ${name}`;
      attempt(() => localStorage.getItem(key) ?? localStorage.setItem(key, String(value)));
    }
  },

  /** @param {string} [activity] By default, all. */
  forget(activity) {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const start = activity ? `${PREFIX} ${activity} ` : `${PREFIX} `;
    for (const key of keys) if (key.startsWith(start)) localStorage.removeItem(key);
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
