/** The board: it holds the parts, gives them each answer from Python, and draws them once a frame. */

/** @import {Answer, Labels, Show} from "./types.js" */
import { Brushes } from "./brushes.js";
import { Chart } from "./chart.js";
import { Curves } from "./curves.js";
import { make, write } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { Legend } from "./legend.js";
import { Palette } from "./palette.js";
import { Playback } from "./playback.js";
import { Player } from "./player.js";
import { Points } from "./points.js";
import { PointTable } from "./pointtable.js";
import { Server } from "./server.js";
import { StepTable } from "./steptable.js";
import { Story } from "./story.js";
import { fill } from "./text.js";
import { decode } from "./wire.js";

/** The tables are below the fold, so they wait for the picture and are redrawn this often at most. */
const TABLES_MS = 120;
const STILL_MS = 150;

export class Board {
  /** @type {Show | null} */
  show = null;
  /** @type {Labels} */
  labels = {};
  edition = "";
  revision = 0;
  trainedOn = 0;
  /** The key in `labels` of the line that says what to do next. */
  hint = "opening";
  notice = "";
  scale = 1;
  frame = 0;
  tablesTimer = 0;
  tablesInSight = false;
  restTimer = 0;
  /** Whether the next frame is the first to show an answer. */
  fresh = false;
  /** A refused paste is explained at the table too, where the person is looking. */
  pasting = false;
  drawTables = () => {};

  redraw = () => {
    this.frame ||= requestAnimationFrame(() => this.draw());
  };

  player = new Player(this.redraw);
  server = new Server(() => ({ edition: this.edition, at: this.player.staysAtEnd ? null : this.player.step }));
  points = new Points(
    () => this.edited(),
    () => this.warn(fill(this.labels.full, { most: this.points.limits.most.toLocaleString("en") })),
  );
  palette = new Palette(this.redraw);
  legend = new Legend(this.redraw);
  plane = new Chart({ l: 50, r: 12, t: 12, b: 50 });
  brushes = new Brushes(this.points);
  playback = new Playback(this.player);
  curves = new Curves(this.player, this.legend);
  story = new Story((settings) => this.server.ask({ settings }));
  stepTable = new StepTable(this.player);
  pointTable = new PointTable(this.points, (paste) => {
    this.pasting = true;
    this.server.ask({ paste });
  });
  key = make("div", { class: "legend" });
  status = make("p", { class: "status", role: "status" });
  busy = make("span", { class: "busy" });
  root = make(
    "div",
    { class: "board", "data-testid": "board" },
    make("div", { class: "stage" }, this.plane.element, this.busy),
    make(
      "div",
      { class: "side" },
      this.status,
      this.story.figures,
      this.curves.element,
      this.story.lines,
      make("div", { class: "closing" }, this.story.verdict),
      this.key,
    ),
    this.brushes.element,
    this.playback.element,
    make("div", { class: "below" }, this.pointTable.element, this.stepTable.element),
    this.palette.element,
  );

  constructor() {
    const { player, points } = this;
    Object.assign(this.plane.surface, { role: "img" }).dataset.testid = "plane";
    this.brushes.attach(this.plane);
    for (const chart of [this.plane, this.curves.chart]) {
      new ResizeObserver(([{ contentRect }]) => {
        chart.size = { width: Math.floor(contentRect.width), height: Math.floor(contentRect.height) };
        this.scale = Number.parseFloat(getComputedStyle(this.root).fontSize) / 16 || 1;
        this.redraw();
      }).observe(chart.element);
    }
    new IntersectionObserver(([{ isIntersecting }]) => {
      this.tablesInSight = isIntersecting;
    }).observe(this.stepTable.element);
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
    const replaced = answer.edition !== this.edition;
    if (!replaced && answer.revision < this.revision) return;
    this.revision = answer.revision;
    if (replaced) {
      if (this.edition) this.points.adopt(answer.points);
      this.edition = answer.edition;
      this.server.dropEdits();
    }
    this.server.answered(answer.revision);
    // While edits are on their way the browser's points are newer than Python's.
    if (replaced || this.server.idle) this.points.sheet = answer.points;
    this.points.limits = answer.editing;
    if (answer.language !== this.root.lang) this.speak(answer.language, answer.labels);
    const counting = this.show?.counting;
    this.show = decode(answer.show);
    this.trainedOn = answer.points.rows.length;
    this.notice = this.show.notice;
    if (this.pasting) write(this.pointTable.problem, this.notice);
    this.pasting &&= !this.server.idle;
    this.player.load(this.show.steps, replaced || counting !== this.show.counting);
    this.story.load(this.show);
    this.curves.load(this.show.curves, this.labels.legend);
    this.legend.list(this.key, this.show.panels[0].layers, this.labels.legend);
    this.fresh = true;
    this.redraw();
    clearTimeout(this.restTimer);
    if (answer.partial) this.restTimer = window.setTimeout(() => this.server.idle && this.server.ask({}), STILL_MS);
  }

  /**
   * @param {string} language
   * @param {Labels} labels
   */
  speak(language, labels) {
    this.root.lang = document.documentElement.lang = language;
    this.labels = labels;
    this.plane.surface.ariaLabel = labels.plane;
    write(this.busy, labels.working);
    for (const part of [this.brushes, this.playback, this.pointTable]) part.build(labels);
  }

  edited() {
    this.hint = "replay";
    this.server.ask({ points: this.points.sheet });
    this.redraw();
  }

  /** @param {string} notice */
  warn(notice) {
    this.notice = notice;
    this.redraw();
  }

  draw() {
    const { show, player } = this;
    this.frame = 0;
    if (!show || !this.root.isConnected) return;
    const [first, last] = show.window;
    player.tick(last);
    if (player.moving) this.redraw();
    if (player.moving || !player.atEnd) this.hint = "";

    // A long run comes a window at a time. Until the right one is here, the nearest step stands in.
    const step = Math.max(first && first + 1, Math.min(last, player.step));
    const spent = player.playing && step === last && last < show.steps;
    if ((step !== player.step || spent) && this.server.idle) this.server.ask({ at: player.step + Number(spent) });
    const moment = { ...player.moment, step };

    const look = {
      colour: (/** @type {string} */ name) => this.palette.colour(name),
      shows: this.legend.shows.bind(this.legend),
      rows: this.points.rows,
      scale: this.scale,
    };
    this.plane.draw(show.panels[0], moment, look);
    // A new curve takes a full draw, and the new line should not wait for it.
    if (this.fresh) this.redraw();
    else this.curves.draw(moment, look);
    this.fresh = false;
    this.story.draw(show, moment, player.hurried);
    const hint = show.steps ? this.hint : "";
    this.playback.draw(hint === "replay");
    this.brushes.draw();
    write(this.status, this.notice || this.labels[hint] || "");
    this.status.classList.toggle("problem", Boolean(this.notice));
    Object.assign(this.root.dataset, { step, steps: show.steps, ending: show.ending, points: this.trainedOn });

    this.drawTables = () => {
      this.tablesTimer = 0;
      this.pointTable.draw();
      this.stepTable.draw(show, this.labels, step);
    };
    if (player.hurried && !this.tablesInSight) return;
    this.tablesTimer ||= window.setTimeout(() => this.drawTables(), TABLES_MS);
  }
}
