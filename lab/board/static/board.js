/** The board: it holds the parts, gives them each answer from Python, and draws them once a frame. */

/** @import {Labels, Show} from "./types.js" */
import { Brushes } from "./brushes.js";
import { Controls } from "./controls.js";
import { Curves } from "./curves.js";
import { make, write } from "./dom.js";
import { GridView } from "./grid.js";
import { turnPage, watchConnection } from "./host.js";
import { listenForKeys, shortcuts } from "./keys.js";
import { Legend } from "./legend.js";
import { Palette } from "./palette.js";
import { Playback } from "./playback.js";
import { Player } from "./player.js";
import { Points } from "./points.js";
import { Presenter } from "./presenter.js";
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
  part = "";
  scale = 1;
  frame = 0;
  /** Whether the next frame is the first to show an answer. */
  fresh = false;
  /** @type {number | null} The step at which a point was picked, until Python has answered. */
  picked = null;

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

  /**
   * @param {string} name
   * @param {number[]} [spot]
   * @param {string[]} [words]
   */
  gesture = (name, spot, words) => {
    this.picked = name === "pick" ? this.player.step : null;
    const gesture = { name, spot, words, step: this.player.step };
    if (name in this.brushes.handles) this.sync.server.ask({ gesture });
    else this.sync.server.enqueue(gesture);
  };

  player = new Player(this.redraw);
  points = new Points(
    () => this.edited(),
    (most) => this.warn(fill(this.labels.full, { most: most.toLocaleString("en") })),
  );
  sync = new Sync(this.points, this.player);
  palette = new Palette(this.redraw);
  legend = new Legend(this.redraw);
  brushes = new Brushes(this.points, this.gesture, () => this.warn(this.labels.locked));
  stage = new Stage(this.brushes, this.resized);
  playback = new Playback(this.player);
  curves = new Curves(this.player, this.legend);
  controls = new Controls((name) => ({
    set: (value) => this.change({ [name]: value }),
    press: (words) => this.gesture(name, [], words),
    download: () => this.share.download({ what: "own", name }),
  }));
  grid = new GridView();
  story = new Story(this.change);
  tables = new Tables(this.points, this.player, this.sync.server);
  share = new Share(this);
  presenter = new Presenter(this);
  key = make("div", { class: "legend" });
  status = make("p", { class: "status", role: "status" });
  root = make(
    "div",
    { class: "board", "data-testid": "board", tabindex: -1 },
    this.stage.element,
    make(
      "div",
      { class: "side" },
      make(
        "div",
        { class: "heading" },
        this.status,
        make("div", { class: "group" }, this.presenter.buttons, this.share.opener),
      ),
      this.controls.element,
      this.story.figures,
      this.curves.element,
      this.grid.element,
      this.story.lines,
      make("div", { class: "closing" }, this.story.verdict),
      this.key,
    ),
    this.brushes.element,
    this.playback.element,
    this.tables.element,
    this.share.dialog,
    this.presenter.help,
    this.palette.element,
  );

  constructor() {
    listenForKeys(this.root, shortcuts(this));
    watchConnection((online) => {
      this.sync.server.connect(online);
      this.redraw();
    });
  }

  /** @param {Uint8Array} message */
  receive(message) {
    const answer = decode(message);
    const outcome = this.sync.take(answer);
    if (outcome === "ignore") return;
    if (answer.veil && !this.show) this.player.veiled = true;
    if (answer.language !== this.root.lang) this.speak(answer.language, answer.labels);
    const [before, show] = [this.show, answer.show];
    this.show = show;
    this.trainedOn = answer.trainedOn;
    this.notice = show.notice;
    const { dense, still } = show;
    const modes = { dense, still, fixed: !answer.editing, illustration: answer.illustration, alone: answer.alone };
    for (const [name, on] of Object.entries(modes)) this.root.classList.toggle(name, Boolean(on));
    this.root.dataset.abreast = String(show.panels.filter((panel) => panel.title).length || 1);
    this.player.load(show.steps, outcome === "replaced");
    // A step means nothing on another page, or in another kind of run.
    if (before?.counting !== show.counting || answer.page !== this.sync.page) this.player.open(show.opens_at);
    if (before && (answer.page !== this.sync.page || answer.part !== this.part)) turnPage();
    this.sync.page = answer.page;
    this.part = answer.part;
    if (outcome === "replaced") {
      this.hint = !answer.editing ? "watching" : this.sync.displaced ? "displaced" : "opening";
      if (answer.goto !== null) this.player.go(answer.goto);
    }
    const { server } = this.sync;
    if (this.picked !== null && server.idle) {
      // Where a pick has made the next update, play it.
      if (show.steps === this.picked + 1 && !show.notice) this.player.go(show.steps, 0);
      this.picked = null;
    }
    this.stage.load(show, this.labels);
    this.brushes.load(show);
    this.controls.load(show.controls, server.idle);
    this.grid.load(show.grid);
    this.story.load(show);
    this.curves.load(show.curves, this.labels.legend);
    this.tables.load(show, this.labels);
    this.listLayers();
    if (show.unfinished && server.idle) server.ask({});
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
    for (const part of [this.brushes, this.playback, this.tables.points, this.share, this.presenter])
      part.build(labels);
  }

  listLayers() {
    const layers = this.show?.panels.flatMap((panel) => panel.layers) ?? [];
    this.legend.list(this.key, layers, this.labels.legend, this.presenter.on);
  }

  edited() {
    this.hint = "replay";
    this.sync.server.ask({ points: this.points.sheet });
    // Streamlit sends in a task of its own. Drawing after that lets Python work while the browser paints.
    setTimeout(this.redraw);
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
    if (player.moving || (!player.atEnd && this.hint !== "displaced")) this.hint = "";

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
    this.grid.draw(moment.move < 1 ? step - 1 : step);
    const hint = (show.steps || this.hint === "displaced") && !this.brushes.locked ? this.hint : "";
    const advice = (hint !== "displaced" && show.hint) || this.labels[hint] || "";
    this.playback.draw(hint === "replay");
    this.brushes.draw();
    this.tables.draw(show, this.labels, step);
    write(this.status, server.online ? this.notice || advice : this.labels.offline);
    this.status.classList.toggle("problem", Boolean(this.notice) || !server.online);
    Object.assign(this.root.dataset, { step, steps: show.steps, ending: show.ending, points: this.trainedOn });
  }
}
