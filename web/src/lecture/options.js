/** The options of a teacher's own question, which are typed one to a line. `lectures/asking.py` reads them alike. */

/** @param {string} [text] */
export function optionsIn(text = "") {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

/**
 * The mark follows its option when others are added, removed or moved, and stays while options are reworded in place.
 * When it is unclear what became of the option, none is right.
 * @param {string} text The options now.
 * @param {Record<string, any>} card With the options as they were.
 * @returns {number} From 1, or 0 for none.
 */
export function rightAmong(text, { options, right = 0 }) {
  const [before, after] = [optionsIn(options), optionsIn(text)];
  const marked = before[right - 1];
  if (!marked) return 0;
  if (after[right - 1] === marked) return right;
  if (after.includes(marked)) return after.indexOf(marked) + 1;
  const noneMoved = after.every((option, place) => option === before[place] || !before.includes(option));
  return noneMoved && after.length === before.length ? right : 0;
}
