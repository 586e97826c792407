/** A student's phone in a live class: the question on its board, and a line about the answer that `voting.js` keeps. */

/** @import {Board} from "./board.js" */
/** @import {Answer, Labels} from "./types.js" */
import { button, make, write } from "./dom.js";
import { Poll } from "../engine/tasks.js";
import { Voting } from "../classroom/voting.ts";
import { decode } from "../engine/wire.js";

const POLL_MS = 1700;
/** While an answer waits to be counted. */
const EAGER_POLL_MS = 1000;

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
  /** The answer that the question's fields hold, as text. */
  filled = "";

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.voting = new Voting(board.host.lasting);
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

  get vote() {
    return this.voting.standing;
  }

  /** What the question's fields should hold. Of an earlier answer that still counts, only the numbers are known. */
  get given() {
    const [{ vote }, question] = [this, this.view?.card?.question];
    if (vote?.given || !vote?.numbers || !question || question.form === "line") return vote?.given ?? [];
    return vote.numbers.map((number) => (question.form === "blanks" ? String(number) : question.fields[number].name));
  }

  /** How the question is answered, while it can be. */
  get open() {
    return this.on && this.voting.isOpen ? (this.view?.card?.question?.form ?? "") : "";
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
      this.voting.enter(this.preferences.class);
      this.view = null;
    }
    if (!wasOn || answer.page) this.poll.now();
    const card = this.view?.card;
    if (!this.view || !card?.question) return answer;
    const question = { ...card.question, given: this.given };
    this.filled = String(question.given);
    return {
      ...answer,
      activity: `${this.voting.heard.round} ${this.voting.heard.version}`,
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
    else this.voting.heard = { problem: answer?.problem };
    this.board.redraw();
  }

  /** @param {string | undefined} name */
  enter(name) {
    this.preferences.class = name;
    this.voting.enter(name);
    this.view = null;
    this.board.looked();
    this.show(true);
    this.poll.now();
  }

  /** For when all that this browser keeps is removed. */
  forget() {
    this.voting.name = "";
    this.code.value = "";
    this.enter(undefined);
  }

  request() {
    const request = this.on && !document.hidden ? this.voting.request() : null;
    return request && { ...request, language: this.preferences.language };
  }

  /**
   * @param {any} request
   * @param {Answer} answer
   */
  take(request, answer) {
    const { voting, view: before } = this;
    if (request.class !== voting.class) return;
    voting.take(request, answer);
    if (answer.bytes.length) this.view = decode(answer.bytes.slice());
    else if (!voting.heard.round) this.view = null;
    if (this.view !== before || (this.view && String(this.given) !== this.filled)) this.show(this.view !== before);
    this.poll.pause = voting.unsettled?.fate === "waiting" ? EAGER_POLL_MS : POLL_MS;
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
    this.voting.give(words, numbers);
    this.filled = String(words);
    this.poll.soon();
    this.board.redraw();
  }

  /** @param {number} point */
  toggle(point) {
    this.board.card.question.inputs[point]?.click();
  }

  draw() {
    const { board, voting, vote, open } = this;
    const [{ labels }, { heard, report }] = [board, voting];
    board.card.question.fields.inert = this.on && !open;
    if (!this.on) return;
    const joined = Boolean(voting.class);
    const how = { "": "", one: "voteOne", many: "voteMany", blanks: "voteBlanks", line: "voteLine" }[open];
    const drew = vote?.numbers && this.view?.card?.question?.form === "line";
    const sentences = !this.view
      ? [heard.ended ? "classEnded" : "waitForQuestion", ...report]
      : open
        ? [...report, !vote?.numbers ? how : vote.fate === "waiting" ? "" : "voteChange"]
        : ["voteClosed", ...report, drew ? "ownLine" : ""];
    const asked = sentences
      .flatMap((name) => labels[name] ?? [])
      .join(" ")
      .replaceAll("。 ", "。");
    const away = !board.client.connection.online ? labels.unreachable : heard.absent ? labels.classAbsent : "";
    write(this.status, heard.problem || away || (joined ? (heard.time ? asked : labels.working) : labels.joinHelp));
    const isAmiss = heard.problem || away || report.includes(this.view ? "voteRefused" : "pastRefused");
    // On a phone, the line may be below a long question.
    if (isAmiss && this.status.className !== "problem") this.status.scrollIntoView({ block: "nearest" });
    this.status.className = isAmiss ? "problem" : report.includes("voteCounted") && open ? "counted" : "";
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
