/** A student's phone in a live class. Every poll repeats their vote, so a restart of the server loses none. */

/** @import {Board} from "./board.js" */
/** @import {Answer, Labels} from "./types.js" */
import { button, make, write } from "./dom.js";
import { Poll, randomName } from "./tasks.js";
import { decode } from "./wire.js";

const POLL_MS = 1700;

/** @typedef {{round: string, given: string[], numbers: number[] | null}} Vote */

export class Student {
  on = false;
  status = make("p", { role: "status", "data-testid": "vote" });
  code = make("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "characters",
    maxlength: 12,
    required: "",
  });
  form = make("form", { class: "bar" });
  leave = make("span");
  element = make("div", { class: "following", hidden: "" }, this.status, this.form, this.leave);
  /** @type {Answer | null} The page's own answer, which has no picture. */
  blank = null;
  /** @type {Answer | null} The question, as the server sent it. */
  view = null;
  /** @type {Record<string, any>} The last poll's answer. */
  heard = {};
  /** @type {Vote | undefined} */
  own = undefined;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.storage = board.host.lasting;
    /** It tells this browser from the others, and nothing else. */
    this.name = "";
    this.poll = new Poll(
      board.client.tasks,
      POLL_MS,
      () => this.request(),
      (...both) => this.take(...both),
    );
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.join();
    });
    document.addEventListener("visibilitychange", () => this.poll.now());
  }

  get preferences() {
    return this.board.client.work.preferences;
  }

  /** @returns {Vote | undefined} One for the browser, whichever tab gave it. */
  get vote() {
    const vote = this.storage.read("vote") ?? this.own;
    return vote?.round === this.heard.round ? vote : undefined;
  }

  /** How the question is answered, while it can be. */
  get open() {
    return this.on && this.heard.stage === "open" ? (this.view?.card?.question?.form ?? "") : "";
  }

  /** @param {Labels} labels */
  build(labels) {
    this.form.replaceChildren(
      make("label", { class: "field" }, labels.classCode, this.code),
      make("button", { class: "primary" }, labels.join),
    );
    this.leave.replaceChildren(button(labels.otherClass, "", () => this.enter(undefined)));
  }

  /**
   * @param {Answer} answer
   * @returns {Answer} What the board should show in its place.
   */
  instead(answer) {
    const wasOn = this.on;
    this.on = answer.address.page === "class";
    this.board.root.classList.toggle("in-class", this.on);
    this.element.hidden = !this.on;
    if (!this.on) return answer;
    this.blank = { ...answer, page: null };
    if (!wasOn) {
      this.preferences.class = this.board.host.given("class", "join") ?? this.preferences.class;
      this.name ||= this.storage.read("student") ?? randomName();
      this.storage.write("student", this.name);
    }
    if (!wasOn || answer.page) this.poll.now();
    const card = this.view?.card;
    if (!this.view || !card?.question) return answer;
    const question = { ...card.question, given: this.vote?.given ?? [] };
    return {
      ...answer,
      activity: `${this.heard.round} ${this.heard.version}`,
      show: this.view.show,
      card: { ...card, question },
    };
  }

  /** @param {boolean} entered */
  show(entered) {
    if (this.on && this.blank) this.board.present(this.blank, { entered, replaced: false, displaced: false });
  }

  async join() {
    const { client } = this.board;
    const request = { kind: "follow", code: this.code.value, language: this.preferences.language };
    const answer = await client.tasks.ask(() => request, this.poll.task);
    if (answer?.class) this.enter(answer.class);
    else this.heard = { problem: answer?.problem };
    this.board.redraw();
  }

  /** @param {string | undefined} name */
  enter(name) {
    this.preferences.class = name;
    Object.assign(this, { heard: {}, view: null });
    this.board.looked();
    this.show(true);
    this.poll.now();
  }

  request() {
    const { class: name, language } = this.preferences;
    if (!this.on || !name || document.hidden) return null;
    const { round, version } = this.heard;
    return { kind: "follow", class: name, student: this.name, language, round, version, vote: this.vote?.numbers };
  }

  /**
   * @param {any} request
   * @param {Answer} answer
   */
  take(request, answer) {
    if (request.class !== this.preferences.class) return;
    const { absent, problem, round, bytes } = answer;
    const before = this.view;
    // While the class is away, its question stays.
    this.heard = absent || problem || answer.failed ? { ...this.heard, absent, problem } : answer;
    if (bytes.length) this.view = decode(bytes.slice());
    else if (!this.heard.round) this.view = null;
    if (this.view !== before) this.show(true);
    if (round && round !== request.round && this.vote) this.poll.now();
    this.board.redraw();
  }

  /**
   * @param {string} name
   * @param {{spot?: number[], words?: string[]}} details
   */
  gesture(name, { spot = [], words = [] } = {}) {
    const fields = this.view?.card?.question?.fields.map((field) => field.name) ?? [];
    if (!this.open || !["answer", "draw"].includes(name)) return;
    const places = words.map((word) => fields.indexOf(word));
    const typed = words.map(typedNumber);
    const numbers = name === "draw" ? spot : this.open !== "blanks" ? places : typed.some(Number.isNaN) ? null : typed;
    this.own = { round: this.heard.round, given: words, numbers };
    if (!this.storage.write("vote", this.own)) this.storage.remove("vote");
    this.poll.soon();
    this.board.redraw();
  }

  /** @param {number} point */
  toggle(point) {
    this.board.card.question.inputs[point]?.click();
  }

  draw() {
    const { board, heard, vote, open } = this;
    const { labels } = board;
    board.card.question.fields.inert = this.on && !open;
    if (!this.on) return;
    const joined = Boolean(this.preferences.class);
    const counted = vote?.numbers && String(vote.numbers) === String(heard.vote);
    const how = {
      "": "",
      one: labels.voteOne,
      many: labels.voteMany,
      blanks: labels.voteBlanks,
      line: labels.voteLine,
    }[open];
    const voting = counted ? labels.voteCounted : vote?.numbers ? labels.voteSending : how;
    const drew = vote?.numbers && this.view?.card?.question?.form === "line";
    const closed = drew ? `${labels.voteClosed} ${labels.ownLine}` : labels.voteClosed;
    const asked = !this.view ? labels.waitForQuestion : open ? voting : closed;
    const away = !board.client.connection.online ? labels.unreachable : heard.absent ? labels.classAbsent : "";
    write(this.status, heard.problem || away || (joined ? (heard.bytes ? asked : labels.working) : labels.joinHelp));
    this.status.className = heard.problem || away ? "problem" : counted && open ? "counted" : "";
    this.form.hidden = joined;
    this.leave.hidden = !joined || Boolean(this.view && !heard.absent);
  }
}

/** @param {string} text A decimal or a fraction, as a phone's keyboard may write it. */
function typedNumber(text) {
  const plain = text.normalize("NFKC").replace(/[−–]/g, "-").replace(/[,。]/g, ".");
  const [above, below = "1", more] = plain.split("/").map((part) => part.trim().replace(/^([-+])\s+/, "$1"));
  if (more !== undefined || ![above, below].every((part) => /^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(part))) return Number.NaN;
  const value = Number(above) / Number(below);
  return Math.abs(value) <= 1e15 ? value : Number.NaN;
}
