/** The playback bar. */

/** @import {Player} from "./player.js" */
/** @import {Labels} from "./types.js" */
import { button, checkbox, make } from "./dom.js";
import { icon } from "./icons.js";
import { SPEEDS } from "./player.js";

export class Playback {
  element = make("div", { class: "bar playback" });
  /** @type {Labels} */
  labels = {};

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.play = make("button", { type: "button", class: "play", click: () => player.toggle() });
    this.scrubber = make("input", { type: "range", min: 0, input: (event) => player.go(event.target.valueAsNumber) });
    const choose = () => {
      player.chosenSpeed = Number(this.speed.value);
    };
    /** @type {HTMLSelectElement} */
    this.speed = make("select", { change: choose }, ...SPEEDS.map((value) => make("option", { value }, `${value}×`)));
  }

  /** @param {Labels} labels */
  build(labels) {
    const { player } = this;
    this.labels = labels;
    this.scrubber.ariaLabel = labels.position;
    this.speed.ariaLabel = this.speed.title = labels.speed;
    const hiding = checkbox(labels.hideFuture, player.futureHidden, (hidden) => player.hideFuture(hidden));
    this.element.replaceChildren(
      make(
        "div",
        { class: "group" },
        button(labels.start, icon("start"), () => player.go(0), true),
        button(labels.back, icon("back"), () => player.go(player.step - 1), true),
        this.play,
        button(labels.step, icon("step"), () => player.forward()),
        button(labels.end, icon("end"), () => player.go(player.steps), true),
      ),
      this.scrubber,
      this.speed,
      hiding,
    );
  }

  /** @param {boolean} inviting Whether there is a new run that has not been watched. */
  draw(inviting) {
    const { player } = this;
    const action = player.playing ? "pause" : "play";
    if (this.play.textContent !== this.labels[action]) this.play.replaceChildren(icon(action), this.labels[action]);
    this.play.classList.toggle("inviting", inviting);
    this.element.classList.toggle("idle", player.steps === 0);
    for (const box of this.element.querySelectorAll("label input"))
      Object.assign(box, { checked: player.futureHidden });
    this.scrubber.max = String(player.futureHidden ? player.seen : player.steps);
    this.scrubber.value = String(player.step);
    if (this.speed.value !== String(player.speed)) this.speed.value = String(player.speed);
  }
}
