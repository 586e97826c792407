/**
 * The steps that an animation shows: all of a short run. Of a longer one: its ends, its milestones (the steps at which
 * the answer changes, in order), and then the middle of each longest gap.
 */
export function framesOf(last: number, most: number, milestones: ArrayLike<number>): number[] {
  const inside = Array.from(milestones).filter((step) => step > 0 && step < last);
  const count = Math.min(inside.length, most - 2);
  // Counting from the end keeps the last of them, which is the run's answer.
  const kept = Array.from({ length: count }, (_, k) => inside[Math.ceil(((k + 1) * inside.length) / count) - 1]);
  const steps = [...new Set([0, ...kept, last])];
  while (steps.length < Math.min(most, last + 1)) {
    const gaps = steps.slice(1).map((step, index) => step - steps[index]);
    const longest = gaps.indexOf(Math.max(...gaps));
    steps.splice(longest + 1, 0, steps[longest] + Math.floor(gaps[longest] / 2));
  }
  return steps;
}

/** In milliseconds. An animation aims at 12 seconds, and rests on its last frame before it starts again. */
export function durationOf(frame: number, count: number): number {
  return frame === count - 1 ? 2500 : Math.max(200, Math.min(1000, 12_000 / count));
}
