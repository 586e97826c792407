/** A lecture's undo and redo. A step holds only the cards that it changes, so that many fit in the browser's storage. */

import type { Lecture, LectureCard } from "../messages.ts";

/** A lecture's title, and one that is too long and has yet to be shortened. */
export type Titles = { title: string; draftTitle?: string };
/** A lecture, and the card on show. */
export type LectureVersion = { current: Lecture & Titles; index: number };
/** Its cards take the place of `count` others, from `start`. */
export type Step = Titles & { index: number; start: number; count: number; cards: LectureCard[] };
/** The nearest step of each is its last. */
export type Revisions = { past: Step[]; future: Step[] };

/** The step that leads from the first version to the second. */
export function stepBetween(
  { current: { cards: old } }: LectureVersion,
  { current: { title, draftTitle, cards }, index }: LectureVersion,
): Step {
  const isSame = (place: number) =>
    old.at(place) === cards.at(place) || JSON.stringify(old.at(place)) === JSON.stringify(cards.at(place));
  const shorter = Math.min(old.length, cards.length);
  let [start, end] = [0, 0];
  while (start < shorter && isSame(start)) start++;
  while (start + end < shorter && isSame(-1 - end)) end++;
  const count = old.length - start - end;
  return { title, draftTitle, index, start, count, cards: cards.slice(start, cards.length - end) };
}

export function afterStep({ current }: LectureVersion, step: Step): LectureVersion {
  const { title, draftTitle, index, start, count, cards } = step;
  return { current: { ...current, title, draftTitle, cards: current.cards.toSpliced(start, count, ...cards) }, index };
}

/** The nearest steps that fit in so many characters, and their size. Undo comes before redo. */
export function nearest({ past, future }: Revisions, room: number): Revisions & { size: number } {
  let size = 0;
  const fitting = (steps: Step[]) => {
    let first = steps.length;
    for (; first > 0; first--) {
      const more = JSON.stringify(steps[first - 1]).length;
      if (size + more > room) break;
      size += more;
    }
    return steps.slice(first);
  };
  return { past: fitting(past), future: fitting(future), size };
}
