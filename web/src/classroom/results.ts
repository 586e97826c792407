import type { Cast, RoundResult, Tally } from "../messages.ts";
import type { Store } from "../storage/store.ts";

/** Where a question stands in its lecture. */
export type Place = { lecture: string; number: number; title: string };

/** The answers to one round. Each is stored under its own name, so that a vote rewrites only that. */
export interface Result extends Place {
  class: string;
  askedAt: number;
  time: string;
  /** From 1: how often the card has been asked in this class. */
  round: number;
  votes: Record<string, Cast>;
  tally: Tally;
}

export const RESULT = "result ";
/** Version 1 kept all rounds in one list, with no class, votes or truth. */
const OLD_RESULTS = "results";

export function hasResults(storage: Store): boolean {
  return storage.names(RESULT).length + storage.names(OLD_RESULTS).length > 0;
}

/** Every round of every class in order, for the CSV file. */
export function allResults(storage: Store): RoundResult[] {
  const recent = storage.readAll<Result>(RESULT).sort((a, b) => a.askedAt - b.askedAt);
  return [...storage.read<Result[]>(OLD_RESULTS) ?? [], ...recent].map((result) => {
    const { time, lecture, number, title, round, class: name = "", tally } = result;
    const { answered, rows, truth = rows.filter((row) => row.right).map((row) => row.name).join("; ") } = tally;
    return { time, lecture, number, title, round, class: name, answered, rows, truth };
  });
}
