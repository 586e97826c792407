/** A live class on the lecture's page: it joins the board, the clicker and the polls to the record in `teaching.js`. */

/** @import {Lecture} from "./lecture.js" */
/** @import {Tally} from "../classroom/results.ts" */
/** @import {Answer} from "./types.js" */
import { toPlay } from "../lecture/recordings.ts";
import { Poll } from "../engine/tasks.js";
import { Teaching } from "../classroom/teaching.ts";

const POLL_MS = 700;

export class Hosting {
  /** @type {Answer | null} The card on the board. */
  answer = null;
  /** @type {{on: boolean, stage?: string, refusal?: string, tally?: Tally, before?: Tally}} The record as it bears on that card. */
  now = { on: false };
  codeShown = false;

  /** @param {Lecture} lecture */
  constructor(lecture) {
    const { client, host } = lecture.board;
    this.lecture = lecture;
    this.teaching = new Teaching(host.lasting);
    this.poll = new Poll(
      client.tasks,
      POLL_MS,
      () => this.request(),
      (request, answer) => {
        if (this.teaching.take(request, answer)) this.poll.now();
        this.refresh();
      },
    );
    const reclaim = () => {
      const { preferences } = client.work;
      if (preferences.teaching) this.teaching.reclaim();
      preferences.teaching = this.teaching.on;
    };
    reclaim();
    addEventListener("pagehide", () => this.teaching.release());
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      reclaim();
      this.changed();
    });
  }

  /** The names of the buttons that make sense now. */
  get commands() {
    const { on, stage } = this.now;
    if (this.lecture.alone) return [];
    if (!on) return [this.teaching.exists ? "resumeClass" : "startClass"];
    const asking = stage === "open" ? "showAnswers" : stage ? "askAgain" : "askClass";
    return ["showCode", ...(this.answer?.card?.polls ? [asking] : []), "endClass"];
  }

  /** @returns {import("../classroom/teaching.ts").OnShow | null} */
  get onShow() {
    const { answer, lecture } = this;
    if (!answer?.card?.polls) return null;
    const { library, editor, card } = lecture;
    const place = { lecture: library.current.title, number: library.index + 1, title: editor.titleOf(card) };
    return { card: toPlay(answer.state.card ?? card), place, done: Boolean(answer.card.question?.done) };
  }

  /** The class's answers, once they may be seen. */
  get shown() {
    return this.lecture.on && this.now.stage !== "open" ? this.now.tally : undefined;
  }

  start() {
    this.teaching.start();
    this.showCode(true);
    this.sync(this.answer);
  }

  end() {
    const request = this.teaching.end();
    if (request) this.lecture.board.errands.run(({ ask }) => ask(request));
    this.showCode(false);
    this.changed();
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
    this.answer = answer;
    this.teaching.follow(this.onShow, this.lecture.board.presenter.on);
    this.changed();
  }

  askAgain() {
    const { onShow, lecture } = this;
    if (onShow) this.teaching.ask(onShow);
    lecture.shown = "";
    lecture.open();
  }

  changed() {
    this.refresh();
    this.poll.now();
  }

  refresh() {
    const { teaching, lecture, onShow } = this;
    const { on, round } = teaching;
    const counted = round ?? (on && onShow?.done ? teaching.roundsOf(onShow.card).at(-1) : undefined);
    const [tally, before] = [teaching.resultOf(counted)?.tally, counted && teaching.before(counted).at(-1)?.tally];
    const now = { on, stage: round?.stage, refusal: round && teaching.refusals[round.name], tally, before };
    // With this a reload goes on teaching.
    lecture.board.client.work.preferences.teaching = on;
    lecture.board.redraw();
    if (JSON.stringify(now) === JSON.stringify(this.now)) return;
    this.now = now;
    lecture.board.looked();
    if (lecture.on) lecture.editor.load();
  }

  /** @returns {boolean} Whether the clicker's press was for the class. */
  onward() {
    if (this.codeShown) this.showCode(false);
    else if (!this.teaching.move("open", "closed")) return false;
    this.changed();
    return true;
  }

  backward() {
    const { teaching, lecture } = this;
    if (this.codeShown) this.showCode(false);
    else if (!teaching.move("closed", "open")) {
      if (!teaching.on || lecture.has("previous") || !lecture.board.player.atStart) return false;
      this.showCode(true);
    }
    this.changed();
    return true;
  }

  request() {
    const { client, host } = this.lecture.board;
    const request = this.teaching.request();
    const url = this.teaching.heard.image ? undefined : host.pageUrl("class");
    return request && { ...request, language: client.work.preferences.language, url };
  }
}
