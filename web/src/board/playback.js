/** The playback bar. */

/** @import {Player} from "./player.js" */
/** @import {Labels} from "./types.js" */
import { button, make } from "./dom.js";
import { icon } from "./icons.js";

export class Playback {
  element = make("div", { class: "bar playback" });
  /** @type {Labels} */
  labels = {};

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.play = make("button", { type: "button", class: "play", click: () => player.toggle() });
    this.scrubber = make("input", { type: "range", min: 0, input: (event) => player.go(event.target.valueAsNumber) });
  }

  /** @param {Labels} labels */
  build(labels) {
    const { player } = this;
    this.labels = labels;
    this.scrubber.ariaLabel = labels.position;
    this.element.replaceChildren(
      make(
        "div",
        { class: "group" },
        button(labels.start, icon("start"), () => player.go(0), true),
        button(labels.back, icon("back"), () => player.back(), true),
        this.play,
        button(labels.step, icon("step"), () => player.forward()),
        button(labels.end, icon("end"), () => player.go(player.steps), true),
      ),
      this.scrubber,
    );
  }

  /** @param {boolean} inviting Whether there is a new run that has not been watched. */
  draw(inviting) {
    const { player } = this;
    const action = player.playing ? "pause" : "play";
    if (this.play.textContent !== this.labels[action]) this.play.replaceChildren(icon(action), this.labels[action]);
    this.play.classList.toggle("inviting", inviting);
    this.element.classList.toggle("idle", player.length === 0);
    this.element.hidden = player.locked;
    this.scrubber.min = String(player.first);
    this.scrubber.max = String(player.futureHidden ? player.seen : player.steps);
    this.scrubber.value = String(player.step);
  }
}
