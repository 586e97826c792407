/** A lecture's undo and redo. A step holds only the cards that it changes, so that many fit in the browser's storage. */

/** @import {Lecture, LectureCard} from "../board/types.js" */

/**
 * @typedef {{current: Lecture, index: number}} Version A lecture, and the card on show.
 * @typedef {{title: string, index: number, start: number, count: number, cards: LectureCard[]}} Step Its cards take the place of `count` others.
 * @typedef {{past: Step[], future: Step[]}} Revisions The nearest step of each is its last.
 */

/**
 * @param {Version} from
 * @param {Version} to
 * @returns {Step}
 */
export function stepBetween({ current: { cards: old } }, { current: { title, cards }, index }) {
  /** @type {(place: number) => boolean} */
  const isSame = (place) =>
    old.at(place) === cards.at(place) || JSON.stringify(old.at(place)) === JSON.stringify(cards.at(place));
  const shorter = Math.min(old.length, cards.length);
  let [start, end] = [0, 0];
  while (start < shorter && isSame(start)) start++;
  while (start + end < shorter && isSame(-1 - end)) end++;
  return { title, index, start, count: old.length - start - end, cards: cards.slice(start, cards.length - end) };
}

/**
 * @param {Version} version
 * @param {Step} step
 * @returns {Version}
 */
export function afterStep({ current }, { title, index, start, count, cards }) {
  return { current: { ...current, title, cards: current.cards.toSpliced(start, count, ...cards) }, index };
}

/**
 * The nearest steps that fit. Undo comes before redo.
 * @param {Revisions} revisions
 * @param {number} room In characters.
 * @returns {Revisions & {size: number}}
 */
export function nearest({ past, future }, room) {
  let size = 0;
  /** @param {Step[]} steps */
  const fitting = (steps) => {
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
