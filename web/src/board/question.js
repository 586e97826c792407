/** A card's question: its form, its buttons, and the reply. `activities/attempts.py` is the other end. */

/** @import {Labels, Question} from "./types.js" */
import { button, make, write, writeHtml } from "./dom.js";

export class QuestionView {
  ask = make("p", { class: "ask", id: "ask" });
  fields = make("div", { role: "group", "aria-labelledby": "ask" });
  buttons = make("div", { class: "bar" });
  verdict = make("b");
  reason = make("span");
  reply = make("p", { class: "reply", "data-testid": "reply" }, this.verdict, " ", this.reason);
  hint = make("p", { class: "hint", "data-testid": "hint" });
  /** @type {Question | null} */
  question = null;
  /** @type {HTMLInputElement[]} */
  inputs = [];

  /** @param {(name: string, words?: string[], typing?: object) => void} send */
  constructor(send) {
    this.send = send;
    const typing = {};
    /** @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      send("check");
    };
    this.element = make(
      "form",
      { class: "card question", submit, input: () => send("answer", this.given, typing) },
      this.ask,
      this.fields,
      this.buttons,
      make("div", { class: "replies", role: "status" }, this.reply, this.hint),
    );
  }

  get given() {
    return this.inputs.filter((input) => input.type === "text" || input.checked).map((input) => input.value);
  }

  /**
   * @param {Question | null} question
   * @param {Labels} labels
   * @param {boolean} isNew Whether it is another card's, or in another language.
   * @param {boolean} settled Whether Python has heard all that was typed.
   */
  load(question, labels, isNew, settled) {
    const before = this.question;
    this.question = question;
    this.element.hidden = !question;
    if (!question) return;
    if (isNew) this.build(question, labels);
    for (const [index, input] of settled || isNew ? this.inputs.entries() : []) {
      if (input.type !== "text") input.checked = question.given.includes(input.value);
      else if (input.value !== (question.given[index] ?? "")) input.value = question.given[index] ?? "";
      input.disabled = question.done;
    }
    this.buttons.hidden = question.done;
    writeHtml(this.reason, question.reply);
    writeHtml(this.hint, question.hint);
    this.reply.classList.toggle("missed", !question.done);
    this.reply.classList.toggle("unmarked", question.prediction);
    this.reply.hidden = !(question.verdict || question.reply);
    this.hint.hidden = !question.hint;
    const news = ["verdict", "reply", "hint"].some((name) => Object(before)[name] !== Object(question)[name]);
    if (news && !isNew) requestAnimationFrame(() => this.hint.parentElement?.scrollIntoView({ block: "nearest" }));
  }

  /**
   * @param {Question} question
   * @param {Labels} labels
   */
  build({ ask, form, fields, prediction, hasHint }, labels) {
    writeHtml(this.ask, ask);
    this.ask.dataset.kind = prediction ? labels.predict : "";
    this.inputs = fields.map(({ name }) =>
      form === "blanks"
        ? make("input", { type: "text", autocomplete: "off", maxlength: 40 })
        : make("input", { type: form === "one" ? "radio" : "checkbox", name: "answer", value: name }),
    );
    const rows = fields.map(({ label }, index) => {
      const name = form === "one" ? writeHtml(make("span"), label) : make("span", {}, label);
      return make("label", {}, ...(form === "blanks" ? [name, this.inputs[index]] : [this.inputs[index], name]));
    });
    this.fields.className = `fields ${form}`;
    this.fields.replaceChildren(...rows);
    this.buttons.replaceChildren(
      make("button", { class: "primary" }, labels.check),
      hasHint ? button(labels.hint, "", () => this.send("hint")) : "",
      button(labels.showAnswer, "", () => this.send("reveal")),
    );
  }

  /**
   * @param {boolean} played Whether the card's run is over. Only then is a prediction's answer told.
   * @param {Labels} labels
   */
  draw(played, labels) {
    if (!this.question) return;
    const { prediction, verdict, done, truth } = this.question;
    const waits = prediction && done && !played;
    this.reason.hidden = waits;
    this.reply.classList.toggle("unseen", waits && !verdict);
    for (const { value, checked, parentElement } of prediction ? this.inputs : []) {
      const tags = [done && checked && labels.guessed, played && value === truth && `✓ ${labels.happened}`];
      parentElement?.setAttribute("data-tags", tags.filter(Boolean).join(" "));
    }
    write(this.verdict, prediction && played ? "" : verdict);
  }
}
