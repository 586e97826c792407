/** The answers to each round of every class. A round has a name of its own in the storage, so a vote rewrites only that. */

/** @import {Host, Layer} from "../board/types.js" */

/**
 * @typedef {[at: number, numbers: number[]]} Cast A voter's answer, and when it was given.
 * @typedef {{answered: number, rows: {name: string, count: number, right: boolean}[], truth: string, layer: Layer | null}} Tally
 * @typedef {{lecture: string, number: number, title: string}} Place Where a question stands in its lecture.
 * @typedef {Place & {class: string, askedAt: number, time: string, round: number, votes: Record<string, Cast>, tally: Tally}} Result
 */

export const RESULT = "result ";
/** Before rounds were kept by voter, all of their tallies were in one list. */
const TALLIES = "results";

/** @param {Host["lasting"]} storage */
export function hasResults(storage) {
  return storage.names(RESULT).length + storage.names(TALLIES).length > 0;
}

/**
 * Every round in order, for `results_csv` in `lectures/files.py`.
 * @param {Host["lasting"]} storage
 */
export function allResults(storage) {
  /** @type {Result[][]} */
  const [old, recent] = [storage.read(TALLIES) ?? [], storage.names(RESULT).map((name) => storage.read(name))];
  return [...old, ...recent.sort((a, b) => a.askedAt - b.askedAt)].map(({ votes, tally, class: name, ...about }) => {
    const { answered, rows, truth = rows.flatMap((row) => (row.right ? row.name : [])).join("; ") } = tally;
    return { ...about, class: name ?? "", answered, rows, truth };
  });
}
