/** The board: it holds the parts, gives them each answer from Python, and draws them once a frame. */

/** @import {Answer, Labels, Show} from "./types.js" */
import { Brushes } from "./brushes.js";
import { Controls } from "./controls.js";
import { Curves } from "./curves.js";
import { make, write } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { Legend } from "./legend.js";
import { Palette } from "./palette.js";
import { Playback } from "./playback.js";
import { Player } from "./player.js";
import { Points } from "./points.js";
import { Share } from "./share.js";
import { Stage } from "./stage.js";
import { Story } from "./story.js";
import { Sync } from "./sync.js";
import { Tables } from "./tables.js";
import { fill } from "./text.js";
import { decode } from "./wire.js";

export class Board {
  /** @type {Show | null} */
  show = null;
  /** @type {Labels} */
  labels = {};
  trainedOn = 0;
  /** The key in `labels` of the line that says what to do next. */
  hint = "opening";
  notice = "";
  scale = 1;
  frame = 0;
  /** Whether the next frame is the first to show an answer. */
  fresh = false;

  redraw = () => {
    this.frame ||= requestAnimationFrame(() => this.draw());
  };
  resized = () => {
    this.scale = Number.parseFloat(getComputedStyle(this.root).fontSize) / 16 || 1;
    this.redraw();
  };
  /** @param {object} settings */
  change = (settings) => {
    const { server } = this.sync;
    server.ask({ settings: { ...server.inFlight?.settings, ...server.waiting?.settings, ...settings } });
  };

  player = new Player(this.redraw);
  points = new Points(
    () => this.edited(),
    (most) => this.warn(fill(this.labels.full, { most: most.toLocaleString("en") })),
  );
  sync = new Sync(this.points, this.player);
  palette = new Palette(this.redraw);
  legend = new Legend(this.redraw);
  brushes = new Brushes(this.points);
  stage = new Stage(this.brushes, this.resized);
  playback = new Playback(this.player);
  curves = new Curves(this.player, this.legend);
  controls = new Controls(this.change);
  story = new Story(this.change);
  tables = new Tables(this.points, this.player, this.sync.server);
  share = new Share(this);
  key = make("div", { class: "legend" });
  status = make("p", { class: "status", role: "status" });
  root = make(
    "div",
    { class: "board", "data-testid": "board" },
    this.stage.element,
    make(
      "div",
      { class: "side" },
      make("div", { class: "heading" }, this.status, this.share.opener),
      this.controls.element,
      this.story.figures,
      this.curves.element,
      this.story.lines,
      make("div", { class: "closing" }, this.story.verdict),
      this.key,
    ),
    this.brushes.element,
    this.playback.element,
    this.tables.element,
    this.share.dialog,
    this.palette.element,
  );

  constructor() {
    const { player, points } = this;
    const back = () => player.go(player.step - 1);
    listenForKeys(this.root, {
      ArrowRight: () => player.forward(),
      PageDown: () => player.forward(),
      ArrowLeft: back,
      PageUp: back,
      " ": () => player.toggle(),
      Home: () => player.go(0),
      End: () => player.go(player.steps),
      "Ctrl+z": () => points.undo(),
      "Ctrl+y": () => points.redo(),
      "Ctrl+Shift+z": () => points.redo(),
    });
  }

  /** @param {Answer} answer */
  receive(answer) {
    const outcome = this.sync.take(answer);
    if (outcome === "ignore") return;
    if (answer.language !== this.root.lang) this.speak(answer.language, answer.labels);
    const [before, show] = [this.show, decode(answer.show)];
    this.show = show;
    this.trainedOn = answer.trainedOn;
    this.notice = show.notice;
    this.root.classList.toggle("dense", answer.dense);
    this.root.classList.toggle("fixed", !answer.editing);
    this.root.classList.toggle("alone", Boolean(answer.alone));
    this.player.load(show.steps, outcome === "replaced" || before?.counting !== show.counting);
    if (outcome === "replaced") {
      this.hint = answer.editing ? "opening" : "watching";
      if (answer.goto !== null) this.player.go(answer.goto);
    }
    this.stage.load(show, this.labels);
    this.controls.load(show.controls);
    this.story.load(show);
    this.curves.load(show.curves, this.labels.legend);
    this.tables.load(show);
    const layers = show.panels.flatMap((panel) => panel.layers);
    this.legend.list(this.key, layers, this.labels.legend);
    this.fresh = true;
    this.redraw();
  }

  /**
   * @param {string} language
   * @param {Labels} labels
   */
  speak(language, labels) {
    this.root.lang = document.documentElement.lang = language;
    this.labels = labels;
    for (const part of [this.brushes, this.playback, this.tables.points, this.share]) part.build(labels);
  }

  edited() {
    this.hint = "replay";
    this.sync.server.ask({ points: this.points.sheet });
    this.redraw();
  }

  /** @param {string} notice */
  warn(notice) {
    this.notice = notice;
    this.redraw();
  }

  draw() {
    const { show, player } = this;
    const { server } = this.sync;
    this.frame = 0;
    if (!show || !this.root.isConnected) return;
    const [first, last] = show.window;
    player.tick(last);
    if (player.moving) this.redraw();
    if (player.moving || !player.atEnd) this.hint = "";

    // A long run comes a window at a time. Until the right one is here, the nearest step stands in.
    const step = Math.max(first && first + 1, Math.min(last, player.step));
    const spent = player.playing && step === last && last < show.steps;
    if ((step !== player.step || spent) && server.idle) server.ask({ at: player.step + Number(spent) });
    const moment = { ...player.moment, step };

    const look = {
      colour: (/** @type {string} */ name) => this.palette.colour(name),
      shows: this.legend.shows.bind(this.legend),
      rows: this.points.rows,
      scale: this.scale,
    };
    this.stage.draw(show, moment, look);
    // A new curve takes a full draw, and the new line should not wait for it.
    if (this.fresh) this.redraw();
    else this.curves.draw(moment, look);
    this.fresh = false;
    this.story.draw(show, moment, player.hurried);
    const hint = show.steps ? this.hint : "";
    this.playback.draw(hint === "replay");
    this.brushes.draw();
    this.tables.draw(show, this.labels, step);
    write(this.status, this.notice || this.labels[hint] || "");
    this.status.classList.toggle("problem", Boolean(this.notice));
    Object.assign(this.root.dataset, { step, steps: show.steps, ending: show.ending, points: this.trainedOn });
  }
}
