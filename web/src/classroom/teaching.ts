import type { Answers, HostRequest, LectureCard, RoundNews, Stage, Unanswered } from "../messages.ts";
import { randomName } from "../storage/names.ts";
import type { Store } from "../storage/store.ts";
import { type Place, RESULT, type Result } from "./results.ts";

/** One asking of a question. */
export interface Round {
  name: string;
  /** Its card's id and digest. Once the card is edited, it is another question. */
  id: string;
  digest: number;
  /** For as long as the server may need it. */
  card?: LectureCard;
  place: Place;
  askedAt: number;
  stage: Stage;
  /** When it was closed or left, by the server's clock. */
  closedAt: number | null;
}

export interface Class {
  name: string;
  /** In the order in which they were last shown. */
  rounds: Round[];
  shown: string | null;
  /** How far the server's clock is ahead of this browser's. */
  ahead: number;
}

/** The question on the board. `done` is whether its answer is revealed. */
export type OnShow = { card: LectureCard; place: Place; done: boolean };

/** The round on show and the one before it, whose last answers may be on their way. */
const LIVE_ROUNDS = 2;
/** A class may be resumed all term. After this long a question starts afresh, and only its counts are kept. */
const SAME_LESSON_MS = 12 * 60 * 60 * 1000;
/** A smaller change in the gap between the clocks is only the network's jitter, and is not worth storing. */
const JITTER_MS = 100;
/** How long an answer may take to arrive. */
const TRANSIT_MS = 5000;
/** A longer silence is an outage. */
const OUTAGE_MS = 10_000;
/** How long phones may take to reconnect after one. */
const RETURN_MS = 60_000;
const NO_STATUS = { class: "", code: "", present: 0, image: "", problem: "", run: "" };

/**
 * The record of a live class, which the teacher's browser keeps: its rounds, and each voter's latest answer.
 * Every poll tells the server all of that, and `host` in `engine/classes.py` answers.
 */
export class Teaching {
  /** What the server last said of the class. */
  status = NO_STATUS;
  /** The rounds whose cards the server has. */
  known: string[] = [];
  /** Why a round cannot be put to the phones. */
  refusals: Record<string, string> = {};
  /** What the browser would not store. Until it does, no phone is told that it is counted. */
  unsaved = new Set<string>();
  /** All that this tab has stored. */
  private saved = new Set<string>();
  /** When this tab took the class. It is only in memory, so a duplicate of the tab does not get it. */
  since = 0;
  /** When any tab last took it, as the server says. A full storage could not record that. */
  takenAt = 0;
  polls = 0;
  /** Times by the server's clock: its last answer, its first since an outage, and before which all votes have arrived. */
  contact = { last: 0, since: 0, settled: 0 };

  constructor(readonly storage: Store, private clock = Date.now) {}

  /** Whether this tab steers the class. Only the one that took it last does. */
  get isHosting() {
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

  get class(): Class {
    return this.storage.read<Class>("class") ?? { name: "", rounds: [], shown: null, ahead: 0 };
  }

  /** The one that the phones have. */
  get round() {
    const { rounds, shown } = this.class;
    return this.isHosting ? rounds.find(({ name }) => name === shown) : undefined;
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
    this.status = NO_STATUS;
    this.known = [];
    this.retire(this.clock() - SAME_LESSON_MS);
  }

  /** The page is being left. */
  release() {
    if (this.isHosting) this.storage.remove("hosting tab");
    this.since = 0;
  }

  /** Take the class back after a reload. A duplicated tab cannot, since the original has not released it. */
  reclaim() {
    if (this.exists && !this.storage.read("hosting tab")) this.start();
  }

  /** Returns the last request, which tells the phones what was counted. */
  end(): HostRequest | null {
    const request = this.request();
    if (!request) return null;
    this.retire(Infinity);
    for (const name of ["secret", "class", "hosting tab"]) this.storage.remove(name);
    return { ...request, ended: true };
  }

  /** Of the rounds that were asked before that time, keep only the counts. */
  private retire(time: number) {
    const isOver = (round: Round) => round.askedAt < time;
    const record = this.class;
    for (const round of record.rounds.filter(isOver)) {
      const result = this.resultOf(round);
      if (result) this.save(RESULT + round.name, { ...result, votes: {}, tally: { ...result.tally, layer: null } });
    }
    this.save("class", { ...record, rounds: record.rounds.filter((round) => !isOver(round)) });
  }

  /**
   * Follow the board. A question that was left goes on with its answers, so that a stray key loses none.
   * `asks` is whether a question that has no round yet should get one.
   */
  follow(onShow: OnShow | null, asks: boolean) {
    if (!this.isHosting) return;
    const round = onShow && this.roundsOf(onShow.card).at(-1);
    // On the way back through a lecture, an answered question is not put to the class again.
    if (!onShow || (onShow.done && round?.name !== this.round?.name)) this.show(null);
    else if (round) {
      const stage = onShow.done ? "revealed" : round.stage === "revealed" ? "closed" : round.stage;
      this.show({ ...round, card: onShow.card, stage });
    } else if (asks && !onShow.done) this.ask(onShow);
    else this.show(null);
  }

  ask({ card, place }: OnShow) {
    this.retire(this.clock() - SAME_LESSON_MS);
    const about = { id: card.id, digest: digest(card), card, place, askedAt: this.clock() };
    this.show({ name: randomName(), ...about, stage: "open", closedAt: null });
  }

  /** Returns whether the round on show was at the stage `from`. If not, nothing changes. */
  move(from: Stage, to: Stage): boolean {
    const { round } = this;
    if (round?.stage === from) this.show({ ...round, stage: to });
    return round?.stage === from;
  }

  /** Put a round on the phones, or none. Any other round that is still open closes now. */
  show(shown: Round | null) {
    if (!this.isHosting) return;
    const record = this.class;
    const all = [...record.rounds.filter(({ name }) => name !== shown?.name), ...(shown ? [shown] : [])];
    const rounds = all.map((round, index) => ({
      ...round,
      card: index < all.length - LIVE_ROUNDS ? undefined : round.card,
      closedAt: round === shown && round.stage === "open" ? null : (round.closedAt ?? this.clock() + record.ahead),
    }));
    this.save("class", { ...record, rounds, shown: shown?.name ?? null });
  }

  roundsOf(card: LectureCard): Round[] {
    const wanted = digest(card);
    return this.class.rounds.filter((round) => round.id === card.id && round.digest === wanted);
  }

  /** Nothing before its first answer. */
  resultOf(round: Round | undefined): Result | undefined {
    return round && this.storage.read<Result>(RESULT + round.name);
  }

  /** The answers to the earlier askings of a round's card in this class, in order. */
  before({ id, askedAt }: Round): Result[] {
    const earlier = this.class.rounds.filter((other) => other.id === id && other.askedAt < askedAt);
    return earlier.flatMap((other) => this.resultOf(other) ?? []);
  }

  /** A poll's answer can come between another tab's emptying the storage and this tab's hearing of that. */
  forget() {
    for (const name of this.exists ? [] : this.saved) this.storage.remove(name);
    this.saved.clear();
  }

  private save(name: string, value: unknown) {
    this.saved.add(name);
    if (this.storage.write(name, value)) this.unsaved.delete(name);
    else this.unsaved.add(name);
  }

  request(): HostRequest | null {
    if (!this.isHosting) {
      this.since = 0; // The class does not come back by itself when the other tab closes.
      return null;
    }
    for (const name of this.unsaved) this.save(name, this.storage.read(name) ?? null);
    const { rounds, shown } = this.class;
    const live = rounds.filter(({ name, card }) => card && !this.refusals[name]);
    return {
      kind: "host",
      secret: this.storage.read<string>("secret") ?? "",
      run: this.status.run,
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

  /** Returns whether to poll again at once. */
  receive(request: HostRequest, answer: Answers["host"] & Unanswered): boolean {
    const { class: name, code = "", run = "", present = 0, image = this.status.image, problem = "" } = answer;
    const { time, rounds = {}, refusals, takenAt = 0 } = answer;
    this.takenAt = Math.max(this.takenAt, takenAt);
    if (!this.isHosting || request.turn[0] !== this.since) return false;
    this.status = name ? { class: name, code, present, image, run, problem } : { ...this.status, problem };
    if (!name || !time) return false;
    const { contact } = this;
    if (run !== request.run || time - contact.last > OUTAGE_MS) contact.since = time;
    if (time - contact.since > RETURN_MS) contact.settled = time - TRANSIT_MS;
    contact.last = time;
    this.known = Object.keys(rounds);
    this.refusals = { ...this.refusals, ...refusals };
    const [record, ahead] = [this.class, time - this.clock()];
    if (!record.name || Math.abs(ahead - record.ahead) > JITTER_MS) {
      this.save("class", { ...record, ahead, name: record.name || `${timeOf(this.clock())} ${code}`.trim() });
    }
    const answered = record.rounds.filter((round) => rounds[round.name]?.tally);
    for (const round of answered) this.merge(round, rounds[round.name]);
    return answered.length > 0 || run !== request.run;
  }

  /** The server's tally already counts both the stored votes and these. */
  private merge(round: Round, { votes, tally }: RoundNews) {
    const { name, place, askedAt } = round;
    const about = { ...place, class: this.class.name, askedAt, time: timeOf(askedAt) };
    const old = this.resultOf(round) ?? { ...about, round: this.before(round).length + 1, votes: {} };
    this.save(RESULT + name, { ...old, votes: { ...old.votes, ...votes }, tally });
  }
}

/** Swedish dates read like "2030-01-31 09:05", in local time. */
function timeOf(moment: number) {
  return new Date(moment).toLocaleString("sv").slice(0, 16);
}

/** FNV-1a. `crypto.subtle` is absent on a classroom's plain HTTP. */
function digest(card: LectureCard) {
  const bytes = new TextEncoder().encode(JSON.stringify(card));
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
}
