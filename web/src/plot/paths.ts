/** SVG paths that draw one shape at many spots. */

/** Within a path no copy hides another's edge. So one that is within `reach` of an earlier copy starts the next path. */
export function joinedPaths(shape: string, spots: number[][], reach: number): string[] {
  const paths: number[][][] = [[]];
  for (const spot of spots) {
    const isNear = ([x, y]: number[]) => Math.abs(x - spot[0]) < reach && Math.abs(y - spot[1]) < reach;
    if (reach && paths.at(-1)!.some(isNear)) paths.push([]);
    paths.at(-1)!.push(spot);
  }
  // With no spot, the shape is kept out of sight.
  return paths.map((path) => (path.length ? path : [[-1e5, 0]]).map(([x, y]) => `M${x},${y}${shape}`).join(""));
}

/** An SVG path that is drawn about the origin, rewritten to be drawn about wherever the pen is. */
export function relativePath(path: string): string {
  let [pen, start] = [[0, 0], [0, 0]];
  return path.replace(/([a-df-z])([^a-df-z]*)/gi, (_, command: string, given: string) => {
    const [letter, numbers] = [command.toLowerCase(), given.split(/[ ,]+/).filter(Boolean).map(Number)];
    // A marker has lines and arcs, whose last numbers say where they end.
    const axes = { z: [], h: [0], v: [1] }[letter] ?? [0, 1];
    const ends = numbers.splice(numbers.length - axes.length);
    const moves = axes.map((axis, at) => (command === letter ? ends[at] : ends[at] - pen[axis]));
    pen = letter === "z" ? start : pen.map((value, axis) => value + (moves[axes.indexOf(axis)] ?? 0));
    if (letter === "m") start = pen;
    return letter + [...numbers, ...moves.map((move) => Number(move.toFixed(4)))].join();
  });
}
