/**
 * The record of a live class, which the teacher's browser keeps: its rounds, and each voter's latest answer.
 * Every poll tells the server all of that, and `engine/classes.py` answers. Nothing here touches the page.
 */

/** @import {Cast, Place, Result} from "./results.js" */
/** @import {Answer, Host, LectureCard} from "../board/types.js" */
import { RESULT } from "./results.js";
import { randomName } from "../engine/tasks.js";

/**
 * @typedef {object} Round One asking of a question.
 * @property {string} name
 * @property {string} id Its card's.
 * @property {number} digest Of its card. Once that is edited, it is another question.
 * @property {LectureCard} [card] For as long as the server may need it.
 * @property {Place} place
 * @property {number} askedAt
 * @property {"open" | "closed" | "revealed"} stage
 * @property {number | null} closedAt When it was closed or left, by the server's clock.
 *
 * @typedef {object} Class
 * @property {string} name
 * @property {Round[]} rounds In the order in which they were last shown.
 * @property {string | null} shown
 * @property {number} ahead How far the server's clock is ahead of this browser's.
 *
 * @typedef {{card: LectureCard, place: Place, done: boolean}} OnShow `done` is whether its answer is revealed.
 */

/** The round on show and the one before it, whose last answers may be on their way. */
const LIVE_ROUNDS = 2;
/** A class may be resumed all term. After this long a question starts afresh, and only its counts are kept. */
const SAME_LESSON_MS = 12 * 60 * 60 * 1000;
/** A smaller change in the gap between the clocks is only the network's jitter, and is not worth storing. */
const JITTER_MS = 100;
/** How long an answer may take to arrive, how long a silence is an outage, and how long phones take to return from one. */
const [TRANSIT_MS, OUTAGE_MS, RETURN_MS] = [5000, 10_000, 60_000];
const UNHEARD = { class: "", code: "", present: 0, image: "", problem: "", run: "" };

export class Teaching {
  /** What the server last said of the class. */
  heard = UNHEARD;
  /** @type {string[]} The rounds whose cards the server has. */
  known = [];
  /** @type {Record<string, string>} Why a round cannot be put to the phones. */
  refusals = {};
  /** @type {Set<string>} What the browser would not store. Until it does, no phone is told that it is counted. */
  unsaved = new Set();
  /** When this tab took the class. It is only in memory, so a duplicate of the tab does not get it. */
  since = 0;
  /** When another tab took it, if only the server could say so, since the storage was full. */
  takenAt = 0;
  polls = 0;
  /** By the server's clock: its last answer, its first since an outage, and the moment up to which votes have had time to arrive. */
  contact = { last: 0, since: 0, settled: 0 };

  /**
   * @param {Host["lasting"]} storage
   * @param {() => number} clock
   */
  constructor(storage, clock = Date.now) {
    this.storage = storage;
    this.clock = clock;
  }

  /** Whether this tab steers the class. Only the one that took it last does. */
  get on() {
    return this.exists && this.since > 0 && this.since >= this.latest;
  }

  /** When the class was last taken. */
  get latest() {
    return Math.max(Number(this.storage.read("hosting tab")) || 0, this.takenAt);
  }

  /** Whether this browser has a class that has not been ended. */
  get exists() {
    return Boolean(this.storage.read("secret"));
  }

  /** @returns {Class} */
  get class() {
    return this.storage.read("class") ?? { name: "", rounds: [], shown: null, ahead: 0 };
  }

  /** The one that the phones have. */
  get round() {
    const { rounds, shown } = this.class;
    return this.on ? rounds.find(({ name }) => name === shown) : undefined;
  }

  /** Whether answers that would count may still be on their way. */
  get expectsAnswers() {
    return this.class.rounds.some(({ card, closedAt }) => card && (closedAt ?? Infinity) > this.contact.settled);
  }

  /** Start a class, or take over the one that this browser has. */
  start() {
    if (!this.exists) this.save("secret", randomName());
    this.since = Math.max(this.clock(), this.since + 1, this.latest + 1);
    this.storage.write("hosting tab", this.since);
    Object.assign(this, { heard: UNHEARD, known: [] });
    this.retire(({ askedAt }) => askedAt < this.clock() - SAME_LESSON_MS);
  }

  /** The page is being left. */
  release() {
    if (this.on) this.storage.remove("hosting tab");
    this.since = 0;
  }

  /** For a tab that was teaching. Its reload goes on, and its duplicate finds that the class is in other hands. */
  reclaim() {
    if (this.exists && !this.storage.read("hosting tab")) this.start();
  }

  /** @returns The last request, which tells the phones what was counted. */
  end() {
    const request = this.request();
    if (!request) return null;
    this.retire(() => true);
    for (const name of ["secret", "class", "hosting tab"]) this.storage.remove(name);
    return { ...request, ended: true };
  }

  /** @param {(round: Round) => boolean} isOver */
  retire(isOver) {
    const record = this.class;
    for (const round of record.rounds.filter(isOver)) {
      const result = this.resultOf(round);
      if (result) this.save(RESULT + round.name, { ...result, votes: {}, tally: { ...result.tally, layer: null } });
    }
    this.save("class", { ...record, rounds: record.rounds.filter((round) => !isOver(round)) });
  }

  /**
   * Follow the board. A question that was left goes on with its answers, so that a stray key loses none.
   * @param {OnShow | null} onShow
   * @param {boolean} asks Whether a question that has no round yet should get one.
   */
  follow(onShow, asks) {
    if (!this.on) return;
    const round = onShow && this.roundsOf(onShow.card).at(-1);
    // On the way back through a lecture, an answered question is not put to the class again.
    if (!onShow || (onShow.done && round?.name !== this.round?.name)) this.show(null);
    else if (round) {
      const stage = onShow.done ? "revealed" : round.stage === "revealed" ? "closed" : round.stage;
      this.show({ ...round, card: onShow.card, stage });
    } else if (asks && !onShow.done) this.ask(onShow);
    else this.show(null);
  }

  /** @param {OnShow} onShow */
  ask({ card, place }) {
    this.retire(({ askedAt }) => askedAt < this.clock() - SAME_LESSON_MS);
    const about = { id: card.id, digest: digest(card), card, place, askedAt: this.clock() };
    this.show({ name: randomName(), ...about, stage: "open", closedAt: null });
  }

  /**
   * @param {Round["stage"]} from
   * @param {Round["stage"]} to
   * @returns {boolean} Whether the round on show was at that stage.
   */
  move(from, to) {
    const { round } = this;
    if (round?.stage === from) this.show({ ...round, stage: to });
    return round?.stage === from;
  }

  /** @param {Round | null} shown Every round but an open one on show is closed from now on, if it was not before. */
  show(shown) {
    if (!this.on) return;
    const record = this.class;
    const all = [...record.rounds.filter(({ name }) => name !== shown?.name), ...(shown ? [shown] : [])];
    const rounds = all.map((round, index) => ({
      ...round,
      card: index < all.length - LIVE_ROUNDS ? undefined : round.card,
      closedAt: round === shown && round.stage === "open" ? null : (round.closedAt ?? this.clock() + record.ahead),
    }));
    this.save("class", { ...record, rounds, shown: shown?.name ?? null });
  }

  /** @param {LectureCard} card */
  roundsOf(card) {
    const wanted = digest(card);
    return this.class.rounds.filter((round) => round.id === card.id && round.digest === wanted);
  }

  /**
   * @param {Round | undefined} round
   * @returns {Result | undefined} Nothing before its first answer.
   */
  resultOf(round) {
    return round && this.storage.read(RESULT + round.name);
  }

  /**
   * The answers to the earlier askings of a round's card in this class, in order.
   * @param {Round} round
   */
  before({ id, askedAt }) {
    const earlier = this.class.rounds.filter((other) => other.id === id && other.askedAt < askedAt);
    return earlier.flatMap((other) => this.resultOf(other) ?? []);
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  save(name, value) {
    if (this.storage.write(name, value)) this.unsaved.delete(name);
    else this.unsaved.add(name);
  }

  request() {
    if (!this.on) {
      this.since = 0; // The class does not come back by itself when the other tab closes.
      return null;
    }
    for (const name of this.unsaved) this.save(name, this.storage.read(name) ?? null);
    const { rounds, shown } = this.class;
    const live = rounds.filter(({ name, card }) => card && !this.refusals[name]);
    return {
      kind: "host",
      secret: this.storage.read("secret"),
      run: this.heard.run,
      turn: [this.since, ++this.polls],
      saved: !this.unsaved.size,
      shown,
      rounds: live.map((round) => {
        const { name, stage, closedAt, card } = round;
        const votes = this.resultOf(round)?.votes ?? {};
        return { name, stage, closedAt, votes, card: this.known.includes(name) ? undefined : card };
      }),
    };
  }

  /**
   * @param {any} request
   * @param {Answer} answer
   * @returns {boolean} Whether the server should hear again at once.
   */
  take(request, answer) {
    const { class: name, code, present, image = this.heard.image, run, time, rounds, refusals, problem = "" } = answer;
    this.takenAt = Math.max(this.takenAt, answer.takenAt ?? 0);
    if (!this.on || request.turn[0] !== this.since) return false;
    this.heard = name ? { class: name, code, present, image, run, problem } : { ...this.heard, problem };
    if (!name) return false;
    const { contact } = this;
    if (run !== request.run || time - contact.last > OUTAGE_MS) contact.since = time;
    if (time - contact.since > RETURN_MS) contact.settled = time - TRANSIT_MS;
    contact.last = time;
    this.known = Object.keys(rounds);
    Object.assign(this.refusals, refusals);
    const [record, ahead] = [this.class, time - this.clock()];
    if (!record.name || Math.abs(ahead - record.ahead) > JITTER_MS)
      this.save("class", { ...record, ahead, name: record.name || `${timeOf(this.clock())} ${code}`.trim() });
    const answered = record.rounds.filter((round) => rounds[round.name]?.tally);
    for (const round of answered) this.merge(round, rounds[round.name]);
    return answered.length > 0 || run !== request.run;
  }

  /**
   * @param {Round} round
   * @param {{votes: Record<string, Cast>, tally: Result["tally"]}} news The tally is of the old votes with these.
   */
  merge(round, { votes, tally }) {
    const { name, place, askedAt } = round;
    const about = { ...place, class: this.class.name, askedAt, time: timeOf(askedAt) };
    const old = this.resultOf(round) ?? { ...about, round: this.before(round).length + 1, votes: {} };
    this.save(RESULT + name, { ...old, votes: { ...old.votes, ...votes }, tally });
  }
}

/** @param {number} moment */
function timeOf(moment) {
  return new Date(moment).toLocaleString("sv").slice(0, 16);
}

/**
 * FNV-1a. `crypto.subtle` is absent on a classroom's plain HTTP.
 * @param {LectureCard} card
 */
function digest(card) {
  const bytes = new TextEncoder().encode(JSON.stringify(card));
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
}
