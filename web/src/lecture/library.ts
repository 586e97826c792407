import type { CardSettings, Lecture, LectureCard, Translation } from "../messages.ts";
import { UNDO_DEPTH } from "../storage/history.ts";
import { randomName } from "../storage/names.ts";
import type { Store } from "../storage/store.ts";
import {
  afterStep,
  type LectureVersion,
  nearest,
  type Revisions,
  type Step,
  stepBetween,
  type Titles,
} from "./revisions.ts";

/** Each change gives a lecture a new `revision`. */
export type Stored = Lecture & Titles & { revision?: string; deletedAt?: number };
/** A deleted lecture, with the days that it has left in the bin. */
export type Binned = { id: string; title: string; days: number };
/** It applies only to that revision. */
type Undo = Revisions & { revision?: string };
type StoredUndo = Undo & { size: number; time: number };

const [LECTURE, UNDO] = ["lectures ", "undo "];
const DAY_MS = 24 * 60 * 60 * 1000;
const BIN_DAYS = 30;
/** Characters, for the undo of all lectures. A browser keeps about five million for a whole site. */
const UNDO_ROOM = 400_000;
export const NO_LECTURE: Lecture = { id: "", title: "", cards: [] };

/** The teacher's lectures. Each is kept in this browser under its own name, so opening one never replaces another. */
export class Library {
  /** The ready-made one has no id, and is not stored. */
  current: Stored = NO_LECTURE;
  /** The card on show. */
  index = 0;
  past: Step[] = [];
  future: Step[] = [];
  /** The whole undo of each lecture that this tab has had open. The stored one may be cut short. */
  left = new Map<string, Undo>();
  gesture?: object;
  /** Whether the last change could be stored. */
  kept = true;
  /** Whether another tab has deleted the lecture that this one has open. */
  deleted = false;
  limits = { cards: Infinity, characters: Infinity };
  /** Of the ready-made lecture's texts, into the language on screen. */
  translations: Translation[] = [];

  constructor(readonly storage: Store, private clock = Date.now) {}

  /** The lectures, and those in the bin, both by title. */
  get lists(): { stored: Stored[]; bin: Binned[] } {
    const all = this.storage.readAll<Stored>(LECTURE);
    const stored = [...all.filter(({ deletedAt }) => !deletedAt), ...(this.deleted ? [this.current] : [])];
    const bin = all.flatMap(({ id, title, deletedAt }) =>
      deletedAt ? { id, title, days: BIN_DAYS - Math.floor((this.clock() - deletedAt) / DAY_MS) } : []
    );
    const byTitle = (a: Stored | Binned, b: Stored | Binned) =>
      a.title.localeCompare(b.title) || a.id.localeCompare(b.id);
    return { stored: stored.sort(byTitle), bin: bin.sort(byTitle) };
  }

  /** The one that was last worked on, in any tab. */
  get latest() {
    return this.find(this.storage.read<string>("lecture"));
  }

  /** Nothing for one that has been deleted. */
  find(id: string | undefined): Stored | undefined {
    const stored = this.storage.read<Stored>(LECTURE + id);
    return stored?.deletedAt ? undefined : stored;
  }

  choose(lecture: Stored) {
    const { current, past, future } = this;
    this.left.set(current.id, { revision: current.revision, past, future });
    const known = [this.left.get(lecture.id), this.storage.read<Undo>(UNDO + lecture.id)];
    const undo = known.find((each) => each && each.revision === lecture.revision);
    if (lecture.id !== current.id) [this.index, this.kept, this.gesture] = [0, true, undefined];
    const cards = lecture.cards.map((card) => this.translations.reduce(translated, card));
    this.current = cards.some((card, index) => card !== lecture.cards[index]) ? { ...lecture, cards } : lecture;
    this.past = undo?.past ?? [];
    this.future = undo?.future ?? [];
    this.deleted = false;
  }

  create(title: string, cards: LectureCard[]) {
    this.choose({ id: randomName(), title, cards });
    this.store();
  }

  /**
   * Then show the card at `index`. Changes with the same gesture, such as a spell of typing, are undone together.
   * Returns false, and changes nothing, if the lecture would go over its limits.
   */
  change(changes: Partial<Stored>, index: number, gesture?: object): boolean {
    const next = { ...this.current, ...changes };
    const size = JSON.stringify(next).length;
    // A file at the limit grows a little as it is opened, and must still be able to shrink.
    const isTooLong = size > this.limits.characters && size > JSON.stringify(this.current).length;
    if (next.cards.length > this.limits.cards || isTooLong) return false;
    this.advance(next, index, gesture);
    this.store();
    return true;
  }

  private advance(next: Stored, index: number, gesture?: object) {
    const last = gesture && gesture === this.gesture && this.past.pop();
    const before = last ? afterStep(this.version, last) : this.version;
    this.current = next;
    this.index = Math.max(0, Math.min(index, next.cards.length - 1));
    this.gesture = gesture;
    this.past = [...this.past.slice(1 - UNDO_DEPTH), stepBetween(this.version, before)];
    this.future = [];
  }

  get version(): LectureVersion {
    return { current: this.current, index: this.index };
  }

  travel(way: "past" | "future") {
    const [step, before] = [this[way].pop(), this.version];
    if (!step) return;
    const { current, index } = afterStep(before, step);
    [this.current, this.index, this.gesture] = [current, index, undefined];
    this[way === "past" ? "future" : "past"].push(stepBetween(this.version, before));
    this.store();
  }

  /** Take in another tab's edit of this lecture, as one more change here. Returns whether there was one. */
  reread(): boolean {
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
    storage.clear(UNDO);
    this.kept = storage.write(LECTURE + id, this.current);
  }

  /** To make room, the lectures that were changed longest ago lose their stored undo. */
  private storeUndo() {
    const { storage, current } = this;
    const [name, own] = [UNDO + current.id, nearest(this, UNDO_ROOM)];
    const others = storage.names(UNDO).filter((other) => other !== name)
      .map((other) => ({ other, size: 0, time: 0, ...storage.read<StoredUndo>(other) }));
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

  /** Bring back one from the bin, or the deleted one that this tab still has open. */
  restore(id: string) {
    const lecture = this.storage.read<Stored>(LECTURE + id);
    if (lecture) this.choose({ ...lecture, deletedAt: undefined });
    if (id === this.current.id) this.store();
  }

  /** Delete one in the bin for good. */
  discard(id: string) {
    if (!this.find(id)) { for (const kind of [LECTURE, UNDO]) this.storage.remove(kind + id); }
  }

  discardExpired() {
    for (const { id, days } of this.lists.bin) if (days <= 0) this.discard(id);
  }

  /** The JSON of every card that could come on show again: in a lecture, in the bin, or by undo. */
  get everything(): string {
    const stored = [LECTURE, UNDO].map((kind) => this.storage.readAll(kind));
    return JSON.stringify([stored, this.current, this.past, this.future, [...this.left.values()]]);
  }
}

function translated(card: LectureCard, { old, new: texts }: Translation): LectureCard {
  const isUnedited = Object.entries(old).every(([name, text]) => card[name as keyof CardSettings] === text);
  return isUnedited ? { ...card, ...texts } : card;
}

/** The title, with a number after it if one of the others has it. */
export function distinctTitle(title: string, others: { title: string }[]): string {
  const taken = new Set(others.map((other) => other.title));
  let distinct = title;
  for (let number = 2; taken.has(distinct); number++) distinct = `${title} (${number})`;
  return distinct;
}

export function withNewIds(cards: CardSettings[]): LectureCard[] {
  return cards.map((card) => ({ ...card, id: randomName() }));
}
