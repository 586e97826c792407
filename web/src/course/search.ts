/** Finds cards by their terms and titles, in any of the languages. */

import type { LessonOutline } from "../messages.ts";
import type { Stop } from "./resuming.ts";

/** `term` is the name that matched, unless that is the card's title. */
export type Found = Stop & { term?: string };

/** Case, accents, punctuation, an English plural and which Chinese word says "perceptron" make no difference. */
function plain(text: string): string {
  const letters = text.replaceAll("感知器", "感知机").normalize("NFKD").toLowerCase().replace(/\p{M}|['’]/gu, "");
  return letters.replace(/[^\p{L}\p{N}]+/gu, " ").replace(/(?<=\w{3})s\b/g, "").trim();
}

/** A whole name is best, then a name's start, then the starts of its words, and last its initials, as in SGD. */
function rank(name: string, query: string): number {
  if (name.startsWith(query)) return name === query ? 0 : 1;
  // Chinese has no spaces to go by, and shortens a name by leaving characters out.
  const has = (word: string) => new RegExp(/^\w/.test(word) ? `\\b${word}` : [...word].join(".*")).test(name);
  if (query.split(" ").every(has)) return 2;
  return name.split(" ").map(([initial]) => initial).join("") === query ? 3 : Infinity;
}

export function search(lessons: LessonOutline[], typed: string): Found[] {
  const query = plain(typed);
  if (!query) return [];
  const ranked = lessons.flatMap((lesson) =>
    lesson.cards.map((card, place) => {
      const names = [...card.terms, card.title, ...(place ? [] : [lesson.title]), ...card.translations];
      // Where the match is as good, a card that introduces the term comes before one that has it in its title.
      const ranks = names.map((name, index) => rank(plain(name), query) + (index < card.terms.length ? 0 : 0.5));
      const best = Math.min(...ranks), name = names[ranks.indexOf(best)];
      return { best, found: { lesson, card, term: name === card.title ? undefined : name } };
    })
  );
  return ranked.filter(({ best }) => best < Infinity).sort((a, b) => a.best - b.best).map(({ found }) => found);
}
