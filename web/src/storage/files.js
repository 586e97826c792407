/** People's files, by the hash that the server gave them. */

/** @import {Database} from "./database.js" */

const HASH = /\b[0-9a-f]{32}\b/g;
/** A file that another tab has only just opened is not yet named by that tab's kept work. */
const GRACE_MS = 24 * 60 * 60 * 1000;

/** @param {string} text Work, as JSON. */
export function filesNamedIn(text) {
  return [...new Set(text.match(HASH))];
}

export class Files {
  /** @type {Map<string, ArrayBuffer>} Those that this tab has used. */
  known = new Map();
  /** @type {Set<string>} Those that the browser has refused. */
  unkept = new Set();

  /** @param {Database} database It has the tables `contents` and `used`. */
  constructor(database) {
    this.database = database;
  }

  /**
   * @param {string} file
   * @param {ArrayBuffer} bytes
   */
  async put(file, bytes) {
    this.known.set(file, bytes);
    if (await this.database.write(file, { contents: bytes, used: Date.now() })) this.unkept.delete(file);
    else this.unkept.add(file);
  }

  async retry() {
    for (const [file, bytes] of this.known) if (this.unkept.has(file)) await this.put(file, bytes);
  }

  /**
   * @param {string} file
   * @returns {Promise<ArrayBuffer | undefined>}
   */
  async get(file) {
    return this.known.get(file) ?? this.database.read("contents", file);
  }

  /** @param {string[]} named The files that some kept work names. */
  async keepOnly(named) {
    for (const [file, used] of (await this.database.entries("used")) ?? [])
      if (!named.includes(file) && Date.now() - used > GRACE_MS) await this.database.remove(file);
  }
}
