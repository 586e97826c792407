export const PREFIX = "perceptron-lab";

/** Nothing if site data is blocked, or the storage is full. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Small values by name, in one of the browser's two storages. What the browser refuses stays in memory. */
export class Store {
  /** Each refused value as JSON, with the stored text that it was to replace. */
  unsaved = new Map<string, { json: string; replaces?: string }>();

  /** The storage comes from a function, since even reading `localStorage` can throw. */
  constructor(private storage: () => Storage) {}

  /** From now on it keeps values in memory alone. */
  detach() {
    this.storage = () => {
      throw new Error("There is no storage.");
    };
  }

  read<T = unknown>(name: string): T | undefined {
    return attempt(() => JSON.parse(this.waiting(name) ?? this.stored(name) ?? "null")) ?? undefined;
  }

  /** The values whose names start so. */
  readAll<T>(start: string): T[] {
    return this.names(start).map((name) => this.read<T>(name)).filter((value) => value !== undefined);
  }

  /** Whether the browser has it. */
  write(name: string, value: unknown): boolean {
    return this.writeJson(name, JSON.stringify(value));
  }

  writeJson(name: string, json: string): boolean {
    try {
      this.storage().setItem(`${PREFIX} ${name}`, json);
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, { json, replaces: this.stored(name) });
    }
    return !this.unsaved.has(name);
  }

  retry() {
    for (const [name, { json }] of this.unsaved) if (this.waiting(name)) this.writeJson(name, json);
  }

  remove(name: string) {
    this.unsaved.delete(name);
    attempt(() => this.storage().removeItem(`${PREFIX} ${name}`));
  }

  clear(start = "") {
    for (const name of this.names(start)) this.remove(name);
  }

  names(start: string): string[] {
    const stored = (attempt(() => Object.keys(this.storage())) ?? [])
      .filter((key) => key.startsWith(`${PREFIX} `))
      .map((key) => key.slice(PREFIX.length + 1));
    return [...new Set([...stored, ...this.unsaved.keys()])].filter((name) => name.startsWith(start));
  }

  private stored(name: string) {
    return attempt(() => this.storage().getItem(`${PREFIX} ${name}`)) ?? undefined;
  }

  /** A refused value is dropped once another tab has stored a newer one, which it would otherwise overwrite. */
  private waiting(name: string) {
    const refused = this.unsaved.get(name);
    if (refused && refused.replaces !== this.stored(name)) this.unsaved.delete(name);
    return this.unsaved.get(name)?.json;
  }
}

/** What all tabs share: lectures, progress, and what a class needs. */
export const localStore = new Store(() => localStorage);

/** What outlives a reload, and no other tab can read. A duplicated tab starts with a copy. */
export const sessionStore = new Store(() => sessionStorage);
