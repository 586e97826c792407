/** The words beside the plane: the numbers of this step, its explanation, and how the run ends. */

/** @import {Moment, Show, Words} from "./types.js" */
import { button, make, write } from "./dom.js";
import { tell } from "../text/text.js";

export class Story {
  readouts = make("dl", { class: "readouts" });
  lines = make("div", { class: "lines", "data-testid": "story", "aria-atomic": "true" });
  verdict = make("div", { class: "verdict", "data-testid": "verdict", role: "status" });
  /** @type {HTMLElement[]} */
  values = [];

  /** @param {(settings: object) => void} accept What to do when the verdict's offer is taken. */
  constructor(accept) {
    this.accept = accept;
  }

  /** @param {Show} show */
  load({ readouts, story, prompt, verdict }) {
    this.values = readouts.map(({ text }) => make("dd", { class: text.style }));
    this.readouts.replaceChildren(
      ...readouts.map(({ label }, index) => make("div", {}, make("dt", {}, label), this.values[index])),
    );
    this.lines.replaceChildren(...story.map(({ style }) => make("p", { class: style })));
    this.lines.style.setProperty("--lines", String(story.length));
    if (prompt) this.lines.append(make("p", { class: "prompt" }, prompt));
    this.verdict.replaceChildren(make("span", {}, verdict?.text ?? ""));
    if (verdict?.offer) this.verdict.append(button(verdict.offer, "", () => this.accept(verdict.settings)));
    this.verdict.classList.toggle("none", !verdict);
    this.verdict.classList.toggle("good", Boolean(verdict?.good));
  }

  /**
   * @param {Show} show
   * @param {Moment} moment
   * @param {boolean} fast Whether steps go by too fast to be read out.
   */
  draw(show, { step, move, futureHidden }, fast) {
    /** @param {Words} words */
    const settled = (words) => tell(words, words.style.includes("late") && move < 1 ? step - 1 : step);
    for (const [index, readout] of show.readouts.entries()) {
      write(this.values[index], settled((futureHidden && readout.future_hidden) || readout.text));
    }
    // These still hold the numbers from before the update.
    this.readouts.classList.toggle("first-beat", move < 1);
    this.lines.ariaLive = fast ? "off" : "polite";
    this.lines.classList.toggle("first-beat", move === 0);
    for (const [index, words] of show.story.entries()) {
      // Wide spaces set two equations apart. A line that is too long breaks there first.
      const [line, text] = [this.lines.children[index], tell(words, step)];
      if (!text.includes("\u2003")) write(line, text);
      else if (line.textContent !== text)
        line.replaceChildren(...text.split(/(?<=\u2003\u2003)/).map((part) => make("span", {}, part)));
    }
    this.verdict.hidden = !show.verdict || step < show.steps;
    this.verdict.classList.toggle("first-beat", move < 1);
  }
}
