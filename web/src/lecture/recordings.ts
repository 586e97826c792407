/** Each card of a lecture, fetched ahead, so that presenting needs no server. `lab/engine/recording.py` makes them. */

import type {
  Action,
  Attempt,
  AttemptTable,
  CardSettings,
  RecordAnswer,
  RecordedView,
  State,
  ViewAnswer,
} from "../messages.ts";
import { decode } from "../engine/wire.ts";

export const REVEAL: Action = { kind: "gesture", name: "reveal", step: 0 };

/** All of a card that Python needs. The rest never leaves the browser as it plays, and so cannot reach a phone. */
export function toPlay<Card extends CardSettings>(whole: Card) {
  const { ink: _ink, notes: _notes, image: _image, drafts: _drafts, ...card } = whole;
  return card;
}

export class Recordings {
  /** Null for one that failed. */
  known = new Map<string, RecordAnswer | null>();
  #keys = new WeakMap<CardSettings, string>();

  key(card: CardSettings) {
    const key = this.#keys.get(card) ?? JSON.stringify(toPlay(card));
    this.#keys.set(card, key);
    return key;
  }

  missing<Card extends CardSettings>(cards: Card[]) {
    return cards.filter((card) => !this.known.has(this.key(card)));
  }

  keepOnly(cards: CardSettings[]) {
    const wanted = new Set(cards.map((card) => this.key(card)));
    for (const key of this.known.keys()) if (!wanted.has(key)) this.known.delete(key);
  }

  asks(card: CardSettings) {
    return this.known.get(this.key(card))?.sizes.length === 2;
  }

  /** The card as it opens, or with its question answered. */
  view(card: CardSettings, answered: boolean): ViewAnswer | null {
    return this.answer({ state: { card }, actions: answered ? [REVEAL] : [] }, false);
  }

  /** The answer to a version of a card. With a server, only to opening and revealing it. */
  answer({ state, actions }: { state: State | null; actions: Action[] }, hasServer: boolean): ViewAnswer | null {
    const recording = state?.card && this.known.get(this.key(state.card));
    if (!recording) return null;
    const isFresh = !state.settings && !Object.keys(state.attempt ?? {}).length;
    const onlyReveals = actions.every((action) => action.kind === "gesture" && action.name === "reveal");
    if (hasServer && !(actions.length ? onlyReveals : isFresh)) return null;
    const { sizes: [size], bytes } = recording;
    const { attempts, ...opening } = decode<RecordedView>(bytes.subarray(0, size));
    if (!attempts || !opening.card?.question) return opening;

    const { attempt, changes, notice } = lookUp(attempts, state.attempt ?? {}, actions);
    const question = { ...opening.card.question, given: attempt.given };
    Object.assign(question, ...changes);
    const view = question.done ? decode<RecordedView>(bytes.subarray(size)) : opening;
    return {
      ...view,
      state: { ...view.state, attempt },
      card: { ...(view.card ?? opening.card), question },
      notice: notice || view.notice,
    };
  }
}

/** Follows the actions through the table. Words that it does not list are carried along, in place of its `typed`. */
function lookUp({ moves, typed, changes, rows }: AttemptTable, start: Attempt, actions: Action[]) {
  const rowOf = (attempt: Attempt) =>
    rows.find((row) => same({ given: [], ...row.attempt }, { given: [], ...attempt }));
  const moveOf = (move: string[]) => moves.findIndex((each) => same(each, move));
  let row = rowOf(start) ?? rowOf({ ...start, given: typed }) ?? rows[0];
  let [words, notice] = [start.given ?? [], ""];
  for (const action of actions) {
    if (action.kind !== "gesture") continue;
    const listed = moveOf([action.name, ...action.words ?? []]);
    const next = row.next[listed >= 0 ? listed : moveOf([action.name, ...typed])];
    if (typeof next === "string") notice = next;
    else if (next !== undefined) [row, words] = [rows[next], listed >= 0 ? words : action.words ?? []];
  }
  const { given = [] } = row.attempt;
  const attempt = { ...row.attempt, given: same(given, typed) ? words : given };
  return { attempt, changes: row.changes.map((place) => changes[place]), notice };
}

function same(first: object, second: object) {
  return JSON.stringify(first) === JSON.stringify(second);
}
