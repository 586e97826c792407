/** The options of a teacher's own question, which are typed one to a line. `lectures/asking.py` reads them alike. */

import type { CardSettings } from "../messages.ts";

export function optionsIn(text = ""): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

/**
 * Which option is right once the card's options have been edited to `text`: from 1, or 0 if that is unclear.
 * The mark follows its option when others are added, removed or moved, and stays while options are reworded in place.
 */
export function rightAmong(text: string, { options, right = 0 }: CardSettings): number {
  const [before, after] = [optionsIn(options), optionsIn(text)];
  const marked = before[right - 1];
  if (!marked) return 0;
  if (after[right - 1] === marked) return right;
  if (after.includes(marked)) return after.indexOf(marked) + 1;
  const noneMoved = after.every((option, place) => option === before[place] || !before.includes(option));
  return noneMoved && after.length === before.length ? right : 0;
}
