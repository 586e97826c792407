/** The teacher's lectures. Each is kept in this browser under its own name, so opening one never replaces another. */

/** @import {Lecture} from "./types.js" */
import { UNDO_DEPTH } from "./history.js";
import { randomName } from "./tasks.js";

const KEY = "lectures ";

export class Library {
  /** @type {Lecture} The ready-made one has no id, and is not stored. */
  current = { id: "", title: "", cards: [] };
  /** The card on show. */
  index = 0;
  /** @type {{current: Lecture, index: number}[]} */
  past = [];
  /** @type {Library["past"]} */
  future = [];
  /** @type {object | undefined} */
  gesture = undefined;
  /** Whether the last change could be stored. */
  kept = true;
  limits = { cards: Infinity, characters: Infinity };

  /** @param {import("./types.js").Host["lasting"]} storage */
  constructor(storage) {
    this.storage = storage;
  }

  /** @returns {Lecture[]} */
  get stored() {
    const others = this.storage.names(KEY).flatMap((name) => this.storage.read(name) ?? []);
    const unstored = this.current.id && !others.some(({ id }) => id === this.current.id) ? [this.current] : [];
    return [...others, ...unstored].sort((a, b) => a.title.localeCompare(b.title) || a.id.localeCompare(b.id));
  }

  /** @returns {Lecture | undefined} The one that was last worked on, in any tab. */
  get latest() {
    return this.find(this.storage.read("lecture"));
  }

  /**
   * @param {string | undefined} id
   * @returns {Lecture | undefined}
   */
  find(id) {
    return id && id === this.current.id ? this.current : this.storage.read(KEY + id);
  }

  /** @param {Lecture} lecture */
  choose(lecture) {
    if (lecture.id !== this.current.id) Object.assign(this, { past: [], future: [], index: 0, kept: true });
    this.current = lecture;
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
    if (next.cards.length > this.limits.cards || JSON.stringify(next).length > this.limits.characters) return false;
    if (!gesture || gesture !== this.gesture) this.past = [...this.past.slice(1 - UNDO_DEPTH), this.version];
    Object.assign(this, {
      current: next,
      index: Math.max(0, Math.min(index, next.cards.length - 1)),
      gesture,
      future: [],
    });
    this.store();
    return true;
  }

  get version() {
    return { current: this.current, index: this.index };
  }

  /** @param {"past" | "future"} way */
  travel(way) {
    const version = this[way].pop();
    if (!version) return;
    this[way === "past" ? "future" : "past"].push(this.version);
    Object.assign(this, version, { gesture: undefined });
    this.store();
  }

  /** Take in what another tab has done to this lecture, as one more change. */
  reread() {
    const stored = this.current.id && this.kept && this.storage.read(KEY + this.current.id);
    if (!stored || JSON.stringify(stored) === JSON.stringify(this.current)) return false;
    this.past.push(this.version);
    Object.assign(this, {
      current: stored,
      future: [],
      index: Math.max(0, Math.min(this.index, stored.cards.length - 1)),
    });
    return true;
  }

  store() {
    this.kept = this.storage.write(KEY + this.current.id, this.current);
    this.storage.write("lecture", this.current.id);
  }

  remove() {
    this.storage.remove(KEY + this.current.id);
    this.choose({ id: "", title: "", cards: [] });
  }

  /** `lab/lectures/files.py` reads this. */
  get file() {
    const { title, cards } = this.current;
    return new TextEncoder().encode(JSON.stringify({ format: "perceptron-lab lecture", version: 1, title, cards }));
  }
}

/** @param {Lecture["cards"]} cards */
export function withNewIds(cards) {
  return cards.map((card) => ({ ...card, id: randomName() }));
}
