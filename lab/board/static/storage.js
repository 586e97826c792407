/** Small values in the browser's two storages. A browser may refuse any of them, and they then stay in memory. */

export const PREFIX = "perceptron-lab";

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

/** Values by name. */
export class Store {
  /** @type {Map<string, string>} What the browser has refused, as JSON. */
  unkept = new Map();

  /** @param {() => Storage} storage Even to name it can throw. */
  constructor(storage) {
    this.storage = storage;
  }

  /**
   * @param {string} name
   * @returns {any}
   */
  read(name) {
    const text = () => this.unkept.get(name) ?? this.storage().getItem(`${PREFIX} ${name}`);
    return attempt(() => JSON.parse(text() ?? "null")) ?? undefined;
  }

  /**
   * @param {string} name
   * @param {unknown} value
   * @returns {boolean} Whether the browser has it.
   */
  write(name, value) {
    this.unkept.set(name, JSON.stringify(value));
    this.retry([name]);
    return !this.unkept.has(name);
  }

  retry(names = [...this.unkept.keys()]) {
    for (const name of names)
      attempt(() => {
        this.storage().setItem(`${PREFIX} ${name}`, String(this.unkept.get(name)));
        this.unkept.delete(name);
      });
  }

  /** @param {string} name */
  remove(name) {
    this.unkept.delete(name);
    attempt(() => this.storage().removeItem(`${PREFIX} ${name}`));
  }

  /** @param {string} start Of the names to remove. */
  clear(start = "") {
    for (const name of this.names(start)) this.remove(name);
  }

  /**
   * @param {string} start
   * @returns {string[]}
   */
  names(start) {
    const stored = (attempt(() => Object.keys(this.storage())) ?? [])
      .filter((key) => key.startsWith(`${PREFIX} `))
      .map((key) => key.slice(PREFIX.length + 1));
    return [...new Set([...stored, ...this.unkept.keys()])].filter((name) => name.startsWith(start));
  }
}

/** What all tabs share: lectures, progress, and what a class needs. */
export const lasting = new Store(() => localStorage);

/** What outlives a reload, and no other tab can read. A duplicated tab starts with a copy. */
export const ofTab = new Store(() => sessionStorage);
