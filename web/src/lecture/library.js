/** The teacher's lectures. Each is kept in this browser under its own name, so opening one never replaces another. */

/** @import {Revisions, Version} from "./revisions.js" */
/** @import {Lecture} from "../board/types.js" */
import { UNDO_DEPTH } from "../storage/history.js";
import { afterStep, nearest, stepBetween } from "./revisions.js";
import { randomName } from "../engine/tasks.js";

/**
 * @typedef {Lecture & {revision?: string, deletedAt?: number}} Stored Each change gives it a new `revision`.
 * @typedef {Revisions & {revision?: string}} Undo It applies only to that revision.
 */

const [LECTURE, UNDO] = ["lectures ", "undo "];
const DAY_MS = 24 * 60 * 60 * 1000;
const BIN_DAYS = 30;
/** Characters, for the undo of all lectures. A browser keeps about five million for a whole site. */
const UNDO_ROOM = 400_000;
export const NO_LECTURE = { id: "", title: "", cards: [] };

export class Library {
  /** @type {Stored} The ready-made one has no id, and is not stored. */
  current = NO_LECTURE;
  /** The card on show. */
  index = 0;
  /** @type {Revisions["past"]} */
  past = [];
  /** @type {Revisions["future"]} */
  future = [];
  /** @type {Map<string, Undo>} Of the lectures that this tab has left. It is whole, while the stored one may be cut. */
  left = new Map();
  /** @type {object | undefined} */
  gesture = undefined;
  /** Whether the last change could be stored. */
  kept = true;
  /** Whether another tab has deleted the lecture that this one has open. */
  deleted = false;
  limits = { cards: Infinity, characters: Infinity };

  /**
   * @param {import("../board/types.js").Host["lasting"]} storage
   * @param {() => number} clock
   */
  constructor(storage, clock = Date.now) {
    this.storage = storage;
    this.clock = clock;
  }

  /** The lectures by title, and those in the bin, each with the days that it has left there. */
  get shelves() {
    /** @type {Stored[]} */
    const all = this.storage.names(LECTURE).flatMap((name) => this.storage.read(name) ?? []);
    const stored = [...all.filter(({ deletedAt }) => !deletedAt), ...(this.deleted ? [this.current] : [])];
    const bin = all.flatMap(({ id, title, deletedAt }) =>
      deletedAt ? { id, title, days: BIN_DAYS - Math.floor((this.clock() - deletedAt) / DAY_MS) } : [],
    );
    /** @type {(a: {id: string, title: string}, b: {id: string, title: string}) => number} */
    const byTitle = (a, b) => a.title.localeCompare(b.title) || a.id.localeCompare(b.id);
    return { stored: stored.sort(byTitle), bin: bin.sort(byTitle) };
  }

  /** @returns {Stored | undefined} The one that was last worked on, in any tab. */
  get latest() {
    return this.find(this.storage.read("lecture"));
  }

  /**
   * @param {string | undefined} id
   * @returns {Stored | undefined} Nothing for one that has been deleted.
   */
  find(id) {
    const stored = this.storage.read(LECTURE + id);
    return stored && !stored.deletedAt ? stored : undefined;
  }

  /** @param {Stored} lecture */
  choose(lecture) {
    const { current, past, future } = this;
    this.left.set(current.id, { revision: current.revision, past, future });
    /** @type {(Undo | undefined)[]} */
    const known = [this.left.get(lecture.id), this.storage.read(UNDO + lecture.id)];
    const undo = known.find((each) => each && each.revision === lecture.revision);
    if (lecture.id !== current.id) Object.assign(this, { index: 0, kept: true, gesture: undefined });
    Object.assign(this, { current: lecture, past: undo?.past ?? [], future: undo?.future ?? [], deleted: false });
  }

  /**
   * @param {string} title
   * @param {Lecture["cards"]} cards
   */
  create(title, cards) {
    this.choose({ id: randomName(), title, cards });
    this.store();
  }

  /**
   * @param {Partial<Lecture>} changes
   * @param {number} index The card to show afterwards.
   * @param {object} [gesture] Changes with the same one, such as a spell of typing, are undone together.
   * @returns {boolean} Whether the lecture is still within the limits. If not, nothing has changed.
   */
  change(changes, index, gesture) {
    const next = { ...this.current, ...changes };
    const size = JSON.stringify(next).length;
    // A file at the limit grows a little as it is opened, and must still be able to shrink.
    const isTooLong = size > this.limits.characters && size > JSON.stringify(this.current).length;
    if (next.cards.length > this.limits.cards || isTooLong) return false;
    this.advance(next, index, gesture);
    this.store();
    return true;
  }

  /**
   * @param {Stored} next
   * @param {number} index
   * @param {object} [gesture]
   */
  advance(next, index, gesture) {
    const last = gesture && gesture === this.gesture && this.past.pop();
    const before = last ? afterStep(this.version, last) : this.version;
    Object.assign(this, { current: next, index: Math.max(0, Math.min(index, next.cards.length - 1)), gesture });
    this.past = [...this.past.slice(1 - UNDO_DEPTH), stepBetween(this.version, before)];
    this.future = [];
  }

  /** @returns {Version} */
  get version() {
    return { current: this.current, index: this.index };
  }

  /** @param {"past" | "future"} way */
  travel(way) {
    const [step, before] = [this[way].pop(), this.version];
    if (!step) return;
    Object.assign(this, afterStep(before, step), { gesture: undefined });
    this[way === "past" ? "future" : "past"].push(stepBetween(this.version, before));
    this.store();
  }

  /**
   * Take in what another tab has done to this lecture. An edit there is one more change here.
   * @returns {boolean} Whether the lecture is now another.
   */
  reread() {
    const stored = this.find(this.current.id);
    this.deleted = Boolean(this.current.id) && !stored;
    if (!stored || stored.revision === this.current.revision) return false;
    this.advance(stored, this.index);
    return true;
  }

  /** A lecture that was deleted meanwhile comes back, since it is being worked on. */
  store() {
    const { storage } = this;
    const { id } = this.current;
    this.current = { ...this.current, revision: randomName() };
    this.deleted = false;
    this.kept = storage.write(LECTURE + id, this.current);
    storage.write("lecture", id);
    if (this.kept) return this.storeUndo();
    // The lecture itself matters more than any stored undo.
    for (const name of storage.names(UNDO)) storage.remove(name);
    this.kept = storage.write(LECTURE + id, this.current);
  }

  /** The undo of the lectures that were changed longest ago makes room. */
  storeUndo() {
    const { storage, current } = this;
    const [name, own] = [UNDO + current.id, nearest(this, UNDO_ROOM)];
    const others = storage.names(UNDO).flatMap((other) => (other === name ? [] : { ...storage.read(other), other }));
    let used = own.size;
    for (const { other, size } of others.sort((a, b) => b.time - a.time)) {
      used += size;
      if (used > UNDO_ROOM) storage.remove(other);
    }
    if (!storage.write(name, { ...own, revision: current.revision, time: this.clock() })) storage.remove(name);
  }

  /** Put the lecture in the bin. */
  remove() {
    this.storage.write(LECTURE + this.current.id, { ...this.current, deletedAt: this.clock() });
    this.choose(NO_LECTURE);
  }

  /** @param {string} id Of one in the bin, or of the one that this tab still has. */
  restore(id) {
    const lecture = this.storage.read(LECTURE + id);
    if (lecture) this.choose({ ...lecture, deletedAt: undefined });
    if (id === this.current.id) this.store();
  }

  /** @param {string} id Of one in the bin. */
  discard(id) {
    if (!this.find(id)) for (const kind of [LECTURE, UNDO]) this.storage.remove(kind + id);
  }

  discardExpired() {
    for (const { id, days } of this.shelves.bin) if (days <= 0) this.discard(id);
  }

  /** `lab/lectures/files.py` reads this. */
  get file() {
    const { title, cards } = this.current;
    return new TextEncoder().encode(JSON.stringify({ format: "perceptron-lab lecture", version: 1, title, cards }));
  }
}

/**
 * @param {string} title
 * @param {{title: string}[]} others
 * @returns {string} With a number after it, if one of the others has it.
 */
export function distinctTitle(title, others) {
  const taken = new Set(others.map((other) => other.title));
  let distinct = title;
  for (let number = 2; taken.has(distinct); number++) distinct = `${title} (${number})`;
  return distinct;
}

/** @param {Lecture["cards"]} cards */
export function withNewIds(cards) {
  return cards.map((card) => ({ ...card, id: randomName() }));
}
