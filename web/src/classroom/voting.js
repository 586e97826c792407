/**
 * A phone's answer in a live class, and what became of it. Each poll repeats the answer until the teacher's browser
 * has stored it, or never will. `follow` in `engine/classes.py` answers. Nothing here touches the page.
 */

/** @import {Answer, Host} from "../board/types.js" */
import { randomName } from "../engine/tasks.js";

/**
 * @typedef {"waiting" | "unsaved" | "counted" | "refused" | "unknown"} Fate As in `lectures/rounds.py`.
 *
 * @typedef {object} Vote
 * @property {string} class
 * @property {string} round
 * @property {number} at When it was given, by the server's clock. It orders the answers of one phone.
 * @property {string[]} given As it was typed or ticked.
 * @property {number[] | null} numbers Null while it is incomplete.
 * @property {Fate} fate
 * @property {boolean} [hasCounted] Whether any answer of this phone to that round was stored, when its fate came.
 */

/** @type {Record<Fate, {shown: string, past: string}>} The labels for each, while its question is on show and afterwards. */
const REPORTS = {
  waiting: { shown: "voteSending", past: "pastSending" },
  unsaved: { shown: "voteUnsaved", past: "pastUnsaved" },
  counted: { shown: "voteCounted", past: "pastCounted" },
  refused: { shown: "voteRefused", past: "pastRefused" },
  unknown: { shown: "voteUnknown", past: "pastUnknown" },
};

export class Voting {
  /** @type {string | undefined} */
  class = undefined;
  /** It tells this browser from the others, and nothing else. */
  name = "";
  /** @type {Record<string, any>} The last poll's answer. */
  heard = {};
  /** How far the server's clock is ahead of this one. */
  ahead = 0;

  /**
   * @param {Host["lasting"]} storage
   * @param {() => number} clock
   */
  constructor(storage, clock = Date.now) {
    this.storage = storage;
    this.clock = clock;
  }

  /** @param {string | undefined} name A class's, or none to leave. */
  enter(name) {
    Object.assign(this, { class: name, heard: {} });
    if (!name) return;
    this.name ||= this.storage.read("student") ?? randomName();
    this.storage.write("student", this.name);
  }

  get isOpen() {
    return this.heard.stage === "open";
  }

  /** @returns {Vote | undefined} The last that this browser gave in the class, whichever tab gave it. */
  get last() {
    const vote = this.storage.read("vote");
    return this.class && vote?.class === this.class ? vote : undefined;
  }

  /** @returns {Vote | undefined} One whose fate is not settled. */
  get unsettled() {
    const { last } = this;
    return last?.numbers && last.fate !== "counted" && last.fate !== "refused" ? last : undefined;
  }

  /** @returns {{numbers: number[] | null, given?: string[], fate: Fate} | undefined} The answer to the question on show. */
  get standing() {
    const [{ last }, { round, kept, saved }] = [this, this.heard];
    const mayCount = last && last.round === round && last.fate !== "refused" && (last.numbers || this.isOpen);
    if (mayCount && last.at >= (kept?.[0] ?? 0)) return last;
    return kept ? { numbers: kept[1], fate: saved ? "counted" : "unsaved" } : undefined;
  }

  /** @returns {string[]} The labels that say what became of this phone's answers. */
  get report() {
    const { last, standing, heard } = this;
    const isEarlier = last?.numbers && last.round !== heard.round;
    if (isEarlier && !standing) {
      if (last.fate === "refused") return [REPORTS.refused.past, ...(last.hasCounted ? ["pastEarlier"] : [])];
      // Beside a new question, good news of the one before would be taken for news of this one.
      return !heard.round || last.fate === "unknown" ? [REPORTS[last.fate].past] : [];
    }
    if (!isEarlier && last?.fate === "refused")
      return [REPORTS.refused.shown, ...(standing?.fate === "counted" ? ["voteEarlier"] : [])];
    return standing?.numbers ? [REPORTS[standing.fate].shown] : [];
  }

  /**
   * @param {string[]} given
   * @param {number[] | null} numbers
   */
  give(given, numbers) {
    if (!this.isOpen) return;
    const at = Math.max(this.clock() + this.ahead, (this.last?.at ?? 0) + 1, (this.heard.kept?.[0] ?? 0) + 1);
    this.storage.write("vote", { class: this.class, round: this.heard.round, at, given, numbers, fate: "waiting" });
  }

  request() {
    const [{ unsettled }, { round, version }] = [this, this.heard];
    if (!this.class) return null;
    const vote = unsettled && { round: unsettled.round, at: unsettled.at, numbers: unsettled.numbers };
    return { kind: "follow", class: this.class, student: this.name, round, version, vote };
  }

  /**
   * @param {any} request
   * @param {Answer} answer
   */
  take(request, answer) {
    if (request.class !== this.class) return;
    const { absent, problem, time, fate, hasCounted } = answer;
    // While the class is away, its question stays.
    this.heard = time ? answer : { ...this.heard, absent, problem };
    if (time) this.ahead = time - this.clock();
    const { unsettled } = this;
    if (fate && unsettled && unsettled.at === request.vote.at)
      this.storage.write("vote", { ...unsettled, fate, hasCounted });
  }
}
