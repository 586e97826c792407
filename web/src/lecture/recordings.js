/** Each card of a lecture, fetched ahead, so that presenting needs no server. `record` in `engine/lectures.py` makes them. */

/** @import {Answer, LectureCard, Version} from "../board/types.js" */
import { decode } from "../engine/wire.js";

/** @typedef {{sizes: number[], bytes: Uint8Array}} Recording */

/**
 * All of a card that Python needs.
 * @param {LectureCard} card
 */
export function toPlay({ ink, ...card }) {
  return card;
}

export class Recordings {
  /** @type {Map<string, Recording | null>} Null for one that failed. */
  known = new Map();
  /** @type {WeakMap<LectureCard, string>} */
  keys = new WeakMap();

  /** @param {LectureCard} card */
  key(card) {
    if (!this.keys.has(card)) this.keys.set(card, JSON.stringify(toPlay(card)));
    return /** @type {string} */ (this.keys.get(card));
  }

  /** @param {LectureCard[]} cards */
  missing(cards) {
    return cards.filter((card) => !this.known.has(this.key(card)));
  }

  /** @param {LectureCard[]} cards */
  keepOnly(cards) {
    const wanted = new Set(cards.map((card) => this.key(card)));
    for (const key of this.known.keys()) if (!wanted.has(key)) this.known.delete(key);
  }

  /** @param {LectureCard} card */
  asks(card) {
    return this.known.get(this.key(card))?.sizes.length === 2;
  }

  /**
   * The answer to a version of a card. With a server, only to opening and revealing it; the rest is Python's to judge.
   * @param {Version} version
   * @param {boolean} hasServer
   * @returns {Answer | null}
   */
  answer({ state, actions }, hasServer) {
    const recording = state?.card && this.known.get(this.key(state.card));
    if (!recording) return null;
    const isFresh = !state.settings && !Object.keys(state.attempt ?? {}).length;
    if (hasServer && !(actions.length ? actions.every(({ name }) => name === "reveal") : isFresh)) return null;
    const { sizes, bytes } = recording;
    const open = decode(bytes.subarray(0, sizes[0]));
    if (!open.card?.question) return open;

    let { given = [], outcome = "", hinted = false } = /** @type {any} */ (state.attempt ?? {});
    const { form, prediction } = open.card.question;
    for (const { name, words } of actions) {
      const marked = open.marked[given[0]];
      if (name === "answer") [given, outcome] = [words, ""];
      else if (name === "hint") hinted = true;
      else if (name === "reveal" || (name === "check" && form !== "one")) outcome = "shown";
      else if (name === "check" && marked) outcome = marked.right ? "right" : prediction ? "predicted" : given[0];
    }
    const marked = form === "one" && outcome && outcome !== "shown" ? open.marked[given[0]] : null;
    const done = marked ? marked.done : ["shown", "right", "predicted"].includes(outcome);
    const answer = done ? decode(bytes.subarray(sizes[0])) : open;
    const question = { ...(marked ?? answer.card?.question), hint: hinted && !done ? open.hint : "" };
    if (!done || prediction) question.given = given;
    return {
      ...answer,
      state: { ...answer.state, attempt: { given: question.given, outcome, hinted } },
      card: { ...open.card, ...answer.card, question },
    };
  }
}
