/** The teacher's side of a live class. Every poll says what the class should be; `engine/classes.py` answers. */

/** @import {Lecture} from "./lecture.js" */
/** @import {Answer, Tally} from "./types.js" */
import { toPlay } from "./recordings.js";
import { Poll, randomName } from "./tasks.js";

const POLL_MS = 700;
const MOST_RESULTS = 300;

/** @typedef {{name: string, card: string, time: string, lecture: string, number: number, title: string, round: number, tally: Tally}} Result */

export class Hosting {
  /** What the server last said of the class. */
  heard = { class: "", code: "", present: 0, image: "", problem: "" };
  /** Whether the server lacks the round's card. */
  needsCard = true;
  /** @type {Answer | null} The card on the board. */
  answer = null;
  /** The key of the round's card, so that an edit ends the round. */
  key = "";
  /** @type {Result | undefined} The answers to the card on the board. */
  result = undefined;
  codeShown = false;

  /** @param {Lecture} lecture */
  constructor(lecture) {
    this.lecture = lecture;
    this.storage = lecture.board.host.lasting;
    /** @type {Result[]} */
    this.results = this.storage.read("results") ?? [];
    this.poll = new Poll(
      lecture.board.client.tasks,
      POLL_MS,
      () => this.request(),
      (...both) => this.take(...both),
    );
  }

  /** It is this tab's, so that two tabs never steer one class. */
  get teaching() {
    return this.lecture.board.client.work.preferences.teaching;
  }

  /** The names of the buttons that make sense now. */
  get commands() {
    if (this.lecture.alone) return [];
    if (!this.teaching) return [this.storage.read("secret") ? "resumeClass" : "startClass"];
    const asking =
      this.teaching.round?.stage === "open" ? "showAnswers" : this.teaching.round ? "askAgain" : "askClass";
    return ["showCode", ...(this.answer?.card?.polls ? [asking] : []), "endClass"];
  }

  start() {
    const secret = this.storage.read("secret") ?? randomName();
    const tab = randomName();
    this.storage.write("secret", secret);
    this.storage.write("hosting tab", tab);
    this.lecture.board.client.work.preferences.teaching = { secret, tab, round: null };
    this.heard = { class: "", code: "", present: 0, image: "", problem: "" };
    this.showCode(true);
    this.sync(this.answer);
  }

  end() {
    const { client, errands } = this.lecture.board;
    const secret = this.teaching?.secret;
    client.work.preferences.teaching = undefined;
    this.storage.remove("secret");
    this.showCode(false);
    this.sync(this.answer);
    errands.run(({ ask }) => ask({ kind: "host", secret, ended: true }));
  }

  /** @param {boolean} shown */
  showCode(shown) {
    this.codeShown = shown;
    this.lecture.board.redraw();
  }

  /**
   * Follow the board. A question goes to the class by itself only while presenting, so editing gives nothing away.
   * @param {Answer | null} answer
   */
  sync(answer) {
    const { teaching, lecture } = this;
    const [done, key] = [answer?.card?.question?.done, lecture.recordings.key(lecture.card)];
    this.answer = answer;
    if (teaching?.round && (!answer || teaching.round.card !== lecture.card.id || (this.key && this.key !== key)))
      teaching.round = null;
    if (teaching?.round && (done || teaching.round.stage === "revealed"))
      teaching.round.stage = done ? "revealed" : "closed";
    if (teaching && !teaching.round && answer?.card?.polls && !done && lecture.board.presenter.on) this.newRound();
    this.key = key;
    this.changed();
  }

  newRound() {
    if (this.teaching) this.teaching.round = { name: randomName(), card: this.lecture.card.id, stage: "open" };
    Object.assign(this, { needsCard: true, heard: { ...this.heard, problem: "" } });
  }

  askAgain() {
    this.newRound();
    this.lecture.shown = "";
    this.lecture.open();
  }

  changed() {
    const { lecture, results } = this;
    const round = this.teaching?.round;
    const isOld = !round && this.answer?.card?.question?.done && this.teaching;
    this.result = results.findLast(({ name, card }) => (isOld ? card === lecture.card.id : name === round?.name));
    lecture.board.looked();
    if (lecture.on) lecture.editor.load();
    this.poll.now();
  }

  /** @returns {boolean} Whether the clicker's press was for the class. */
  onward() {
    const round = this.teaching?.round;
    if (this.codeShown) this.showCode(false);
    else if (round?.stage === "open") round.stage = "closed";
    else return false;
    this.changed();
    return true;
  }

  backward() {
    const round = this.teaching?.round;
    if (this.codeShown) this.showCode(false);
    else if (round?.stage === "closed") round.stage = "open";
    else if (this.teaching && !this.lecture.has("previous") && this.lecture.board.player.atStart) this.showCode(true);
    else return false;
    this.changed();
    return true;
  }

  request() {
    const { teaching, lecture } = this;
    if (!teaching) return null;
    if ((this.storage.read("hosting tab") ?? teaching.tab) !== teaching.tab) {
      lecture.board.client.work.preferences.teaching = undefined; // Another tab has resumed the class.
      this.changed();
      return null;
    }
    const { round } = teaching;
    const card = round && this.needsCard && !lecture.waiting && !this.heard.problem ? toPlay(lecture.card) : undefined;
    return {
      kind: "host",
      language: lecture.board.client.work.preferences.language,
      secret: teaching.secret,
      round: round && { name: round.name, stage: round.stage, card },
      url: this.heard.image ? undefined : lecture.board.host.pageUrl("class"),
    };
  }

  /**
   * @param {any} request
   * @param {Answer} answer
   */
  take(request, { class: name, code, present, image, needsCard, tally, problem }) {
    const round = this.teaching?.round;
    if (request.secret !== this.teaching?.secret) return;
    if (name) Object.assign(this.heard, { class: name, code, present, image: image ?? this.heard.image });
    if (request.round?.name === round?.name) {
      this.needsCard = Boolean(needsCard);
      if (problem || tally || !round) this.heard.problem = problem ?? "";
      // Nobody takes a vote back. So fewer mean that the server has restarted, and the phones have yet to repeat theirs.
      if (round && tally?.answered >= Math.max(1, this.result?.tally.answered ?? 0)) this.note(round, tally);
    }
    this.lecture.board.redraw();
  }

  /**
   * @param {{name: string, card: string}} round
   * @param {Tally} tally
   */
  note({ name, card }, tally) {
    const { library, editor } = this.lecture;
    if (JSON.stringify(tally) === JSON.stringify(this.result?.tally)) return;
    const others = (this.storage.read("results") ?? this.results).filter(
      (/** @type {Result} */ each) => each.name !== name,
    );
    this.result = {
      name,
      card,
      time: this.result?.time ?? new Date().toLocaleString("sv").slice(0, 16),
      lecture: library.current.title,
      number: library.index + 1,
      title: editor.titleOf(this.lecture.card),
      round: this.result?.round ?? this.roundsOf(card) + 1,
      tally,
    };
    // Pictures of the answers are kept for the latest rounds alone.
    const earlier = others
      .slice(-MOST_RESULTS)
      .map((/** @type {Result} */ each, /** @type {number} */ index, /** @type {Result[]} */ all) =>
        index < all.length - 20 ? { ...each, tally: { ...each.tally, layer: null } } : each,
      );
    this.results = [...earlier, this.result];
    this.storage.write("results", this.results);
    editor.load();
  }

  /** @param {string} card How many times it has been asked today. */
  roundsOf(card) {
    const today = new Date().toLocaleDateString("sv");
    return this.results.filter((each) => each.card === card && each.time.startsWith(today)).length;
  }

  /** The round before, if the question on the board has been asked again. */
  get before() {
    const { card, round = 0, time = "" } = this.result ?? {};
    const isBefore = (/** @type {Result} */ each) =>
      each.round === round - 1 && each.time.startsWith(time.slice(0, 10));
    return this.results.findLast((each) => each.card === card && isBefore(each))?.tally;
  }

  /** The class's answers, once they may be seen. */
  get shown() {
    return this.lecture.on && this.teaching && this.teaching.round?.stage !== "open" ? this.result?.tally : undefined;
  }
}
