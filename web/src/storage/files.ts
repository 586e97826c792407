import type { Database } from "./database.ts";

const HASH = /\b[0-9a-f]{32}\b/g;
/** How long a file stays though no kept work names it. Another tab may have only just opened it. */
const GRACE_MS = 24 * 60 * 60 * 1000;

export function filesNamedIn(json: string): string[] {
  return [...new Set(json.match(HASH))];
}

/** People's files, by the hash that the server gave them. */
export class Files {
  /** Those that this tab has used. */
  known = new Map<string, ArrayBuffer>();
  /** Those that the browser has refused. */
  unsaved = new Set<string>();

  /** A file's note is the time at which it was stored. */
  constructor(readonly database: Database<ArrayBuffer, number>) {}

  async put(file: string, bytes: ArrayBuffer) {
    this.known.set(file, bytes);
    if (await this.database.write(file, bytes, Date.now())) this.unsaved.delete(file);
    else this.unsaved.add(file);
  }

  async retry() {
    for (const [file, bytes] of this.known) if (this.unsaved.has(file)) await this.put(file, bytes);
  }

  async get(file: string) {
    return this.known.get(file) ?? await this.database.read(file);
  }

  async keepOnly(named: string[]) {
    for (const { key, note: storedAt } of await this.database.notes() ?? []) {
      if (named.includes(key)) continue;
      if (storedAt === undefined) await this.date(key);
      else if (Date.now() - storedAt > GRACE_MS) await this.database.remove(key);
    }
  }

  /** Version 1 stored its files with no note. Their grace starts now, since one of its tabs may still be open. */
  private async date(file: string) {
    const bytes = await this.database.read(file);
    if (bytes) await this.database.write(file, bytes, Date.now());
  }
}
