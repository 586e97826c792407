/** Sets type smaller until it fits. */

/** It tries the sizes, which come largest first, and leaves set the first that does not overflow, or else the last. */
export function shrink(sizes: number[], set: (size: number) => void, overflows: () => boolean): number {
  for (const size of sizes) {
    set(size);
    if (!overflows()) return size;
  }
  return sizes.at(-1)!;
}
