import { clear, createStore, delMany, get, getMany, keys, promisifyRequest, type UseStore } from "idb-keyval";

const NOTE = "note ";

/** Large values in IndexedDB, each with a small note that is quick to list. A browser may refuse, so nothing throws. */
export class Database<Value, Note> {
  private store?: UseStore;

  constructor(private name: string, private table: string) {}

  read(key: string) {
    return this.attempt((store) => get<Value>(key, store));
  }

  /** Each value's key and note, or nothing if they cannot be read. */
  notes() {
    return this.attempt(async (store) => {
      const found = (await keys<string>(store)).filter((key) => !key.startsWith(NOTE));
      const notes = await getMany<Note | undefined>(found.map((key) => NOTE + key), store);
      return found.map((key, index) => ({ key, note: notes[index] }));
    });
  }

  /** Whether both were kept. If not, neither was. */
  async write(key: string, value: Value, note: Note) {
    const putBoth = (table: IDBObjectStore) => {
      table.put(value, key);
      table.put(note, NOTE + key);
      table.transaction.commit(); // `setMany` would leave this until later, when the tab may have closed.
      return promisifyRequest(table.transaction).then(() => true);
    };
    return await this.attempt((store) => store("readwrite", putBoth)) ?? false;
  }

  remove(key: string) {
    return this.attempt((store) => delMany([key, NOTE + key], store));
  }

  clear() {
    return this.attempt(clear);
  }

  private async attempt<T>(action: (store: UseStore) => Promise<T>): Promise<T | undefined> {
    try {
      return await action(this.store ??= createStore(this.name, this.table));
    } catch {
      this.store = undefined; // Reconnect next time. Safari closes the connection of a tab that has slept.
    }
  }
}
