/** How far the reader has come. */

import type { CourseOutline, IndexedCard, LessonOutline } from "../messages.ts";

/** When each card was last seen, by its key. */
export type Seen = Record<string, number>;
export type Stop = { lesson: LessonOutline; card: IndexedCard };

export function countSeen({ cards }: LessonOutline, seen: Seen): number {
  return cards.filter(({ key }) => seen[key]).length;
}

/** The card that was seen last. After the lesson's last card, it is the first that was missed, or else the start. */
export function resumeLesson({ cards }: LessonOutline, seen: Seen): IndexedCard {
  const last = lastSeen(cards, seen);
  return last && last !== cards.at(-1) ? last : cards.find(({ key }) => !seen[key]) ?? cards[0];
}

/** The card that was seen last, unless that ended a lesson and there is another. Nothing, for a newcomer. */
export function resumeCourse({ tour, lessons }: CourseOutline, seen: Seen): Stop | undefined {
  const all = [tour, ...lessons];
  const card = lastSeen(all.flatMap(({ cards }) => cards), seen);
  if (!card) return undefined;
  const place = all.findIndex(({ cards }) => cards.includes(card));
  const next = card === all[place].cards.at(-1) ? all[place + 1] : undefined;
  return next ? { lesson: next, card: resumeLesson(next, seen) } : { lesson: all[place], card };
}

/** Of cards with the same time, the furthest on. */
function lastSeen(cards: IndexedCard[], seen: Seen): IndexedCard | undefined {
  return cards.filter(({ key }) => seen[key]).sort((one, other) => seen[one.key] - seen[other.key]).at(-1);
}

/** From 1. The tour has 0. */
export function numberOf(lesson: LessonOutline, { lessons }: CourseOutline): number {
  return lessons.indexOf(lesson) + 1;
}
