/** All that a person has done in this tab: each activity's history, and how they were looking at it. */

/** @import {Summary} from "./recent.js" */
/** @import {Address, Version, View} from "../board/types.js" */
import { History, UNDO_DEPTH } from "./history.js";

/** Characters of points. A tab's storage holds about 2.5 million in the browsers that give least. */
const ROOM = 2_000_000;
const POINTS = ["points", "test"];
const VERSION = 2;

/**
 * @typedef {{past: Version[], present: Version, future: Version[], undoable?: boolean, changed?: number}} PackedHistory
 * @typedef {{version?: number, histories: Record<string, PackedHistory>, pool: string[], rest: Pick<Work, "views" | "places" | "preferences"> & {profile?: string}}} Packed
 * @typedef {Pick<Summary, "profile" | "changes" | "page" | "hasCards">} Outline
 */

/** @type {WeakMap<object, string>} */
const texts = new WeakMap();

export class Work {
  /** @type {Map<string, History>} */
  histories = new Map();
  /** @type {Record<string, View>} By activity. */
  views = {};
  /** @type {Record<string, {address: Address, activity: string}>} Where each address that was visited has led. */
  places = {};
  /** @type {{language?: string, whole?: boolean, hold?: boolean, speed?: number | null, draft?: object, link?: string, address?: Address, lecture?: {id: string, index: number}, teaching?: boolean, class?: string}} */
  preferences = {};
  /** Whose progress goes with it. Start afresh begins another. */
  profile = "";

  /** @param {Packed} packed In version 1, work had no profile and no times. */
  static unpack({ histories, pool, rest }) {
    const work = Object.assign(new Work(), rest);
    const points = pool.map((text) => JSON.parse(text));
    const unpack = (/** @type {Version} */ version) => withPoints(version, (place) => points[place]);
    for (const [activity, { past, present, future, undoable = true, changed }] of Object.entries(histories)) {
      const versions = { past: past.map(unpack), present: unpack(present), future: future.map(unpack) };
      Object.assign(work.history(activity), versions, { touched: true, undoable, changed: changed ?? Date.now() });
    }
    return work;
  }

  /**
   * A copy of other tabs' work, with the latest version of each activity.
   * @param {Packed[]} kept The latest first.
   */
  static goingOnFrom(kept) {
    const [work = new Work(), ...others] = kept.map(Work.unpack);
    for (const other of others) {
      work.places = { ...other.places, ...work.places };
      for (const [activity, history] of other.histories) {
        if (history.changed <= work.history(activity).changed) continue;
        work.histories.set(activity, history);
        work.views[activity] = other.view(activity);
      }
    }
    // Two tabs never steer one class, and a link that is opened again applies again.
    Object.assign(work.preferences, { teaching: undefined, link: undefined });
    return work;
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

  /**
   * @param {string} activity
   * @returns {Address | undefined}
   */
  addressOf(activity) {
    return Object.values(this.places).find((place) => place.activity === activity)?.address;
  }

  /** @returns {Outline} */
  get outline() {
    const changes = [...this.histories]
      .filter(([, { changed }]) => changed)
      .map(([activity, { changed, undoable }]) => ({
        activity,
        time: changed,
        page: this.addressOf(activity)?.page ?? "",
        points: undoable ? this.views[activity]?.points : undefined,
      }));
    return {
      profile: this.profile,
      changes: changes.sort((a, b) => b.time - a.time),
      page: this.preferences.address?.page ?? "",
      hasCards: Object.values(this.places).some(({ address }) => address.card),
    };
  }

  /** If not all of it fits, the oldest steps of undo go first. */
  pack() {
    for (let depth = UNDO_DEPTH; ; depth = Math.floor(depth / 2)) {
      const packed = this.packedTo(depth);
      if (!depth || packed.pool.reduce((sum, text) => sum + text.length, 0) <= ROOM) return packed;
    }
  }

  /**
   * Versions that differ only in their settings share one copy of their points.
   * @param {number} depth
   * @returns {Packed}
   */
  packedTo(depth) {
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
      .map(([name, { past, present, future, undoable, changed }]) => [
        name,
        { past: nearest(past), present: pack(present), future: nearest(future), undoable, changed },
      ]);
    const { views, places, preferences, profile } = this;
    const rest = { views, places, preferences, profile };
    return { version: VERSION, histories: Object.fromEntries(histories), pool: [...pool.keys()], rest };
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
