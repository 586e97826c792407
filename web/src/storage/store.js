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
  /** @type {Map<string, string | null>} What the browser had under each of those names when it refused. */
  under = new Map();

  /** @param {() => Storage} storage Even to name it can throw. */
  constructor(storage) {
    this.storage = storage;
  }

  /**
   * @param {string} name
   * @returns {any}
   */
  read(name) {
    return attempt(() => JSON.parse(this.waiting(name) ?? this.stored(name) ?? "null")) ?? undefined;
  }

  /** @param {string} name */
  stored(name) {
    return attempt(() => this.storage().getItem(`${PREFIX} ${name}`)) ?? null;
  }

  /**
   * A refused value gives way to what another tab has stored since, which it would otherwise hide and then overwrite.
   * @param {string} name
   */
  waiting(name) {
    if (this.unkept.has(name) && this.under.get(name) !== this.stored(name)) this.unkept.delete(name);
    return this.unkept.get(name);
  }

  /**
   * @param {string} name
   * @param {unknown} value
   * @returns {boolean} Whether the browser has it.
   */
  write(name, value) {
    this.unkept.set(name, JSON.stringify(value));
    this.under.set(name, this.stored(name));
    this.retry([name]);
    return !this.unkept.has(name);
  }

  retry(names = [...this.unkept.keys()]) {
    for (const name of names.filter((name) => this.waiting(name)))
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
