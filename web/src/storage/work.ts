import type { Address, Draft, State } from "../messages.ts";
import { History, UNDO_DEPTH, type Version } from "./history.ts";
import type { Summary } from "./recent.ts";

/** How an activity is being looked at. Undo leaves this alone. */
export interface View {
  /** By part. A step of null is the end of the run. */
  steps: Record<string, { step: number | null; counting?: string }>;
  layers: Record<string, boolean>;
  hideFuture: boolean;
  /** How many it was trained on, for the list of recent work. */
  points?: number;
}

export interface Preferences {
  language?: string;
  /** Whether points snap to whole numbers. */
  whole?: boolean;
  /** Whether each update stops on its first beat. */
  hold?: boolean;
  /** Whether the arithmetic of each step is unfolded. */
  arithmetic?: boolean;
  speed?: number | null;
  /** The file that is being opened, and the choices made about it. */
  draft?: Draft;
  /** The last link that was applied, so that a reload does not apply it again. */
  link?: string;
  address?: Address;
  lecture?: { id: string; index: number };
  /** Whether this tab steers a live class. */
  teaching?: boolean;
  /** A student's name as they hand it in, by the name that gave their numbers, or by "" if none did. */
  names?: Record<string, string>;
  /** The set that a teacher last looked at as a student. */
  previewed?: string;
  /** The class that this tab has joined. */
  class?: string;
}

/** Work as it is stored. Version 1 had no `version`, `profile` or `changed`. */
export interface Packed {
  version?: number;
  /** In place of a set of points, a state has its index in the pool. */
  histories: Record<string, Pick<History, "past" | "present" | "future"> & { undoable?: boolean; changed?: number }>;
  /** Each distinct set of points, as JSON. Versions that differ only in their settings share one. */
  pool: string[];
  rest: Pick<Work, "views" | "places" | "preferences"> & { profile?: string };
}

export type Outline = Pick<Summary, "profile" | "changes" | "page" | "hasCards">;

/** Characters of points. A tab's storage holds about 2.5 million in the browsers that give least. */
const ROOM = 2_000_000;
const VERSION = 2;

/** Each set of points as JSON, so that it is serialised only once. */
const texts = new WeakMap<object, string>();

/** All that a person has done in this tab: each activity's history, and how they were looking at it. */
export class Work {
  histories = new Map<string, History>();
  /** By activity. */
  views: Record<string, View> = {};
  /** Where each address that was visited has led. */
  places: Record<string, { address: Address; activity: string }> = {};
  preferences: Preferences = {};

  /** The profile says whose progress goes with it. "Start afresh" begins another. */
  constructor(public profile = "") {}

  static unpack({ histories, pool, rest }: Packed): Work {
    const work = new Work(rest.profile);
    work.views = rest.views;
    work.places = rest.places;
    work.preferences = rest.preferences;
    const points = pool.map((text): object => JSON.parse(text));
    const unpack = (version: Version) => withPoints(version, (index: number) => points[index]);
    for (const [activity, { past, present, future, undoable = true, changed }] of Object.entries(histories)) {
      const history = work.history(activity);
      [history.past, history.present, history.future] = [past.map(unpack), unpack(present), future.map(unpack)];
      history.touched = true;
      history.undoable = undoable;
      history.changed = changed ?? Date.now();
    }
    return work;
  }

  /** A copy of other tabs' work, which is given with the latest first. It has the latest version of each activity. */
  static resume(kept: Packed[]): Work {
    const [work = new Work(), ...others] = kept.map(Work.unpack);
    for (const other of others) {
      work.places = { ...other.places, ...work.places };
      for (const [activity, history] of other.histories) {
        if (history.changed <= work.history(activity).changed) continue;
        work.histories.set(activity, history);
        work.views[activity] = other.view(activity);
      }
    }
    // Two tabs never steer one class, and a link that is opened in a new tab applies again.
    work.preferences.teaching = work.preferences.link = undefined;
    return work;
  }

  history(activity: string): History {
    const history = this.histories.get(activity) ?? new History();
    this.histories.set(activity, history);
    return history;
  }

  view(activity: string): View {
    return this.views[activity] ??= { steps: {}, layers: {}, hideFuture: false };
  }

  addressOf(activity: string): Address | undefined {
    return Object.values(this.places).find((place) => place.activity === activity)?.address;
  }

  get outline(): Outline {
    const changes = [...this.histories].filter(([, { changed }]) => changed).map(([activity, history]) => ({
      activity,
      time: history.changed,
      page: this.addressOf(activity)?.page ?? "",
      points: history.undoable ? this.views[activity]?.points : undefined,
    }));
    return {
      profile: this.profile,
      changes: changes.sort((a, b) => b.time - a.time),
      page: this.preferences.address?.page ?? "",
      hasCards: Object.values(this.places).some(({ address }) => address.card),
    };
  }

  /** With at most `depth` steps of undo and of redo, and fewer if those do not fit. */
  pack(depth = UNDO_DEPTH): Packed {
    const indices = new Map<string, number>();
    const pack = (version: Version) =>
      withPoints(version, (points: object) => {
        const text = texts.get(points) ?? JSON.stringify(points);
        texts.set(points, text);
        if (!indices.has(text)) indices.set(text, indices.size);
        return indices.get(text);
      });
    const nearest = (versions: Version[]) => versions.slice(Math.max(0, versions.length - depth)).map(pack);
    const histories: Packed["histories"] = {};
    for (const [activity, { past, present, future, touched, undoable, changed }] of this.histories) {
      if (!touched) continue;
      histories[activity] = { past: nearest(past), present: pack(present), future: nearest(future), undoable, changed };
    }
    const pool = [...indices.keys()];
    if (depth && pool.reduce((sum, text) => sum + text.length, 0) > ROOM) return this.pack(Math.floor(depth / 2));
    const { views, places, preferences, profile } = this;
    return { version: VERSION, histories, pool, rest: { views, places, preferences, profile } };
  }
}

/** A copy, in which the training and test points have been swapped for their indices in the pool, or back. */
function withPoints<From>({ state, actions }: Version, swap: (from: From) => unknown): Version {
  const entries = Object.entries(state ?? {})
    .map(([name, value]) => [name, name === "points" || name === "test" ? swap(value as From) : value]);
  return { state: state && Object.fromEntries(entries) as State, actions };
}
