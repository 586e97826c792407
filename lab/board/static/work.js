/** All that a person has done in this tab: each activity's history, and how they were looking at it. */

/** @import {Address, Version, View} from "./types.js" */
import { History, UNDO_DEPTH } from "./history.js";

/** Characters of points. A tab's storage holds about 2.5 million in the browsers that give least. */
const ROOM = 2_000_000;
const POINTS = ["points", "test"];

/** @type {WeakMap<object, string>} */
const texts = new WeakMap();

export class Work {
  /** @type {Map<string, History>} */
  histories = new Map();
  /** @type {Record<string, View>} By activity. */
  views = {};
  /** @type {Record<string, {address: Address, activity: string}>} Where each address that was visited has led. */
  places = {};
  /** @type {{language?: string, whole?: boolean, hold?: boolean, speed?: number | null, draft?: object, link?: string, address?: Address, lecture?: {id: string, index: number}, teaching?: import("./types.js").Teaching, class?: string}} */
  preferences = {};
  /** Whether the last `save` succeeded. */
  kept = true;

  /** @param {{read: () => any, write: (value: object) => boolean}} storage */
  constructor(storage) {
    this.storage = storage;
    const stored = storage.read();
    if (!stored?.pool) return;
    const pool = stored.pool.map((/** @type {string} */ text) => JSON.parse(text));
    const unpack = (/** @type {Version} */ version) => withPoints(version, (place) => pool[place]);
    for (const [activity, { past, present, future, undoable }] of Object.entries(stored.histories)) {
      const versions = { past: past.map(unpack), present: unpack(present), future: future.map(unpack) };
      Object.assign(this.history(activity), versions, { touched: true, undoable: undoable ?? true });
    }
    Object.assign(this, stored.rest);
  }

  /** @param {string} activity */
  history(activity) {
    if (!this.histories.has(activity)) this.histories.set(activity, new History());
    return /** @type {History} */ (this.histories.get(activity));
  }

  /** @param {string} activity */
  view(activity) {
    this.views[activity] ??= { steps: {}, layers: {}, hideFuture: false };
    return this.views[activity];
  }

  /** If not all of it fits, the oldest steps of undo go first. */
  save() {
    this.kept = false;
    for (let depth = 2 * UNDO_DEPTH; depth > 0 && !this.kept; ) {
      depth = Math.floor(depth / 2);
      const packed = this.packed(depth);
      const size = packed.pool.reduce((sum, text) => sum + text.length, 0);
      this.kept = (size <= ROOM || !depth) && this.storage.write(packed);
    }
  }

  /**
   * Versions that differ only in their settings share one copy of their points.
   * @param {number} depth
   */
  packed(depth) {
    /** @type {Map<string, number>} */
    const pool = new Map();
    /** @param {Version} version */
    const pack = (version) =>
      withPoints(version, (points) => {
        const text = texts.get(points) ?? JSON.stringify(points);
        texts.set(points, text);
        if (!pool.has(text)) pool.set(text, pool.size);
        return pool.get(text);
      });
    const nearest = (/** @type {Version[]} */ versions) =>
      versions.slice(Math.max(0, versions.length - depth)).map(pack);
    const histories = [...this.histories]
      .filter(([, history]) => history.touched)
      .map(([name, { past, present, future, undoable }]) => [
        name,
        { past: nearest(past), present: pack(present), future: nearest(future), undoable },
      ]);
    const { views, places, preferences } = this;
    return { histories: Object.fromEntries(histories), pool: [...pool.keys()], rest: { views, places, preferences } };
  }

  /** @param {string} file Its hash. */
  names(file) {
    return JSON.stringify(this.packed(UNDO_DEPTH)).includes(file);
  }

  forget() {
    this.histories.clear();
    Object.assign(this, { views: {}, places: {}, preferences: { language: this.preferences.language } });
    this.save();
  }
}

/**
 * @param {Version} version
 * @param {(points: any) => any} convert
 * @returns {Version}
 */
function withPoints({ state, actions }, convert) {
  const converted = Object.entries(state ?? {}).flatMap(([name, value]) =>
    POINTS.includes(name) ? [[name, convert(value)]] : [],
  );
  return { state: state && { ...state, ...Object.fromEntries(converted) }, actions };
}
