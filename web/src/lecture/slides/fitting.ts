/** A slide's words are set as large as there is room for, within bounds, and so are never cut off unawares. */

import { shrink } from "../../text/shrinking.ts";

/** Sizes of type, in hundredths of the usual one, which the back row can read. */
export const USUAL_SIZE = 100;
const [SMALLEST, LARGEST, LARGEST_ALONE, STEP] = [60, 120, 160, 5];

/** A size as slide programs give it, whose slides are 960 points wide. */
export const inPoints = (size: number) => Math.round(18 * size / USUAL_SIZE);

/** The size at which the words fit, the size that fewer words would have, and whether they overflow even so. */
export type Fit = { size: number; largest: number; overflows: boolean };

/**
 * It gives the slide the largest size that fits, up to `most`. Once a class has voted and been told the answer, the card's
 * own words have done their job, and give way sooner than the type gets too small for the back row.
 */
export function fitWords(slide: HTMLElement, most = Infinity): Fit {
  const [words, { layout }] = [slide.querySelector(".slide-words")!, slide.dataset];
  const largest = layout === "words" ? LARGEST_ALONE : layout === "above" ? USUAL_SIZE : LARGEST;
  const first = Math.min(most, largest);
  const sizes = Array.from({ length: (first - SMALLEST) / STEP + 1 }, (_, index) => first - index * STEP);
  const overflows = () => words.scrollHeight > words.clientHeight + 1 || words.scrollWidth > words.clientWidth + 1;
  const isTold = Boolean(words.querySelector(".tally.counted") && words.querySelector(".reply:not([hidden], .missed)"));
  const size = shrink(sizes, (size) => {
    slide.style.setProperty("--fit", String(size / USUAL_SIZE));
    slide.removeAttribute("data-wordless");
    slide.toggleAttribute("data-wordless", isTold && size <= USUAL_SIZE && overflows());
  }, overflows);
  return { size, largest, overflows: overflows() };
}
