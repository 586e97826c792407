/** What the projector shows of a live class: how to join it, how many have answered, and their answers. */

/** @import {Lecture} from "./lecture.js" */
/** @import {Show} from "./types.js" */
import { button, make, write, writeHtml } from "./dom.js";
import { LOCAL } from "./share.js";
import { fill } from "../text/text.js";

export class ClassView {
  count = make("p", { class: "count", role: "status", "data-testid": "count" });
  bars = make("div", { class: "bars", "data-testid": "tally" });
  element = make("div", { class: "tally", hidden: "" }, this.bars, this.count);
  screen = make("div", { class: "joining", "data-testid": "joining", hidden: "" });
  drawn = "";

  /** @param {Lecture} lecture */
  constructor(lecture) {
    this.lecture = lecture;
  }

  /**
   * They lie under the true line.
   * @param {Show} show
   * @returns {Show}
   */
  dressed(show) {
    const [layer, [main, ...others]] = [this.lecture.hosting.shown?.layer, show.panels];
    if (!layer || !main) return show;
    const place = main.layers.findIndex(({ name }) => name === "line" || name === "red");
    return { ...show, panels: [{ ...main, layers: main.layers.toSpliced(Math.max(0, place), 0, layer) }, ...others] };
  }

  draw() {
    const { lecture } = this;
    const { hosting } = lecture;
    const [{ shown, now }, { heard }] = [hosting, hosting.teaching];
    const [question, online] = [hosting.answer?.card?.question, lecture.board.client.connection.online];
    this.element.hidden = !lecture.on || !(now.stage || shown);
    this.screen.hidden = !(lecture.on && now.on && hosting.codeShown);
    lecture.board.root.classList.toggle("tallied", Boolean(shown));
    if (!lecture.on || !now.on) return;
    const { labels } = lecture;
    const count = now.tally?.answered ?? 0;
    const problem = online ? heard.problem || now.refusal : labels.classOffline;
    const answered = fill(labels.answered, { count, present: Math.max(count, heard.present), code: heard.code });
    const closed = now.stage === "closed" ? labels.closed : "";
    write(this.count, [answered, closed, problem].filter(Boolean).join(" · "));
    const contents = JSON.stringify([shown, now.before, question?.done, heard, problem, lecture.language]);
    if (contents === this.drawn) return;
    this.drawn = contents;

    const rows = shown && question?.form !== "many" ? shown.rows : [];
    this.bars.replaceChildren(
      ...rows.flatMap(({ name, count, right }, index) => {
        const option = question?.form === "one" && question.fields[index];
        const label = option ? writeHtml(make("span", { class: "card" }), option.label) : make("span", {}, name);
        const bar = make("meter", { value: count, max: shown?.answered ?? 1 });
        const earlier = now.before?.rows.find((row) => row.name === name);
        const votes = make("b", {}, `${count}${right && question?.done ? " ✓" : ""}`);
        return [label, bar, make("span", {}, votes, earlier ? ` ${fill(labels.before, earlier)}` : "")];
      }),
    );
    const address = lecture.board.host.pageUrl("class");
    this.screen.dataset.link = heard.class && `${address}?join=${heard.class}`;
    this.screen.replaceChildren(
      heard.image ? make("img", { src: heard.image, alt: labels.qr }) : make("span"),
      make(
        "div",
        {},
        make("h2", {}, labels.scan),
        make("p", {}, fill(labels.orType, { address: address.replace(/^https?:\/\//, "") })),
        make("p", { class: "short-code", "data-testid": "short-code" }, heard.code || "…"),
        make("p", {}, fill(labels.joined, { count: heard.present })),
        make("p", { class: "problem" }, problem || (LOCAL.includes(location.hostname) ? labels.local : "")),
        button(labels.goOn, "", () => hosting.showCode(false)),
      ),
    );
  }
}
