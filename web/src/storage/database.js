/** Large values in IndexedDB. A browser may refuse any of it, so nothing here throws. */

export class Database {
  /**
   * @param {string} name
   * @param {string[]} tables
   */
  constructor(name, tables) {
    this.name = name;
    this.tables = tables;
    /** @type {Promise<IDBDatabase> | undefined} */
    this.connection = undefined;
  }

  /**
   * @param {string} table
   * @param {string} key
   * @returns {Promise<any>}
   */
  async read(table, key) {
    return (await this.transact("readonly", (within) => within.objectStore(table).get(key)))?.result;
  }

  /**
   * @param {string} table
   * @returns {Promise<[string, any][] | undefined>} Its keys and values, or nothing if it cannot be read.
   */
  async entries(table) {
    const requests = await this.transact("readonly", (within) => [
      within.objectStore(table).getAllKeys(),
      within.objectStore(table).getAll(),
    ]);
    return requests?.[0].result.map((key, index) => [key, requests[1].result[index]]);
  }

  /**
   * @param {string} key
   * @param {Record<string, unknown>} values By table. All of them are kept, or none.
   * @returns {Promise<boolean>} Whether they were.
   */
  async write(key, values) {
    const put = (/** @type {IDBTransaction} */ within) =>
      Object.entries(values).map(([table, value]) => within.objectStore(table).put(value, key));
    return Boolean(await this.transact("readwrite", put));
  }

  /** @param {string} [key] By default, everything goes. */
  async remove(key) {
    await this.transact("readwrite", (within) =>
      this.tables.map((table) => (key ? within.objectStore(table).delete(key) : within.objectStore(table).clear())),
    );
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(within: IDBTransaction) => T} use
   * @returns {Promise<T | undefined>} What `use` gave, once all that it asked for is done.
   */
  async transact(mode, use) {
    try {
      this.connection ??= this.open();
      const transaction = (await this.connection).transaction(this.tables, mode);
      const requests = use(transaction);
      transaction.commit();
      await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
      return requests;
    } catch {
      this.connection = undefined; // Clearing site data closes it, and so does Safari in a tab that has slept.
      return undefined;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name);
      request.onupgradeneeded = () => {
        for (const table of this.tables) request.result.createObjectStore(table);
      };
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
    });
  }
}
