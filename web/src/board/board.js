/** The board: it holds the parts, gives them each answer from Python, and draws them once a frame. */

/** @import {Address, Answer, Control, Host, Labels, Page, Show} from "./types.js" */
/** @import {Work} from "../storage/work.ts" */
import { Adding } from "./adding.js";
import { Below } from "./below.js";
import { Brushes } from "./brushes.js";
import { CardView } from "./card.js";
import { Client } from "../engine/client.js";
import { Controls } from "./controls.js";
import { Curves } from "./curves.js";
import { button, make } from "./dom.js";
import { Errands } from "./errands.js";
import { GridView } from "./grid.js";
import { Keeping } from "./keeping.js";
import { listenForKeys, shortcuts } from "./keys.js";
import { arrange, assemble } from "./layout.js";
import { Lecture } from "./lecture.js";
import { Legend } from "./legend.js";
import { Memory } from "./memory.js";
import { Opening } from "./opening.js";
import { operate } from "./operate.js";
import { Palette } from "./palette.js";
import { Pen } from "./pen.js";
import { Playback } from "./playback.js";
import { Player } from "./player.js";
import { Points } from "./points.js";
import { Presenter } from "./presenter.js";
import { Pseudocode } from "./pseudocode.js";
import { Share } from "./share.js";
import { Stage } from "./stage.js";
import { Status } from "./status.js";
import { Story } from "./story.js";
import { Student } from "./student.js";
import { Tables } from "./tables.js";
import { fill } from "../text/text.js";
import { Toolbar } from "./toolbar.js";
import { Turning } from "./turning.js";
import { ViewMenu } from "./viewmenu.js";

export class Board {
  /** @type {Show | null} */
  show = null;
  /** @type {Page | null} */
  page = null;
  /** @type {Labels} */
  labels = {};
  trainedOn = 0;
  scale = 1;
  frame = 0;
  /** Whether the next frame is the first to show an answer. */
  fresh = false;
  /** @type {number | null} The step at which a point was picked, until Python has answered. */
  picked = null;
  /** Whether a step has a first beat, on which a point is lit before the line moves. */
  hasBeats = false;

  redraw = () => {
    this.frame ||= requestAnimationFrame(() => this.draw());
  };

  /**
   * @param {Host} host
   * @param {Work} work
   */
  constructor(host, work) {
    this.host = host;
    /** @type {Client} */
    this.client = new Client(host, work, host.files, this);
    /** @type {(control: Control, value: unknown, gesture?: object) => void} */
    const act = (control, value, gesture) => operate(this, control, value, gesture);
    const full = (/** @type {number} */ most) => this.warn(fill(this.labels.full, { most: most.toLocaleString("en") }));
    this.player = new Player(() => this.looked());
    this.player.chosenSpeed = work.preferences.speed ?? null;
    this.points = new Points(this.client, () => this.edited(), full);
    this.palette = new Palette(() => this.root);
    this.legend = new Legend(() => this.looked());
    this.brushes = new Brushes(
      this.points,
      (name, spot, drag) => this.gesture(name, { spot }, drag),
      () => this.warn("locked"),
    );
    this.stage = new Stage(this.brushes, () => this.resized());
    this.playback = new Playback(this.player);
    this.curves = new Curves(this.player, this.legend);
    this.toolbar = new Toolbar(act);
    this.controls = new Controls(act);
    this.grid = new GridView();
    this.story = new Story((values) => this.client.do({ kind: "set", values }));
    this.tables = new Tables(this.points, this.player);
    /** @type {Keeping} */
    this.keeping = new Keeping(this);
    /** @type {Below} */
    this.below = new Below(this, this.tables.element);
    this.status = new Status(this);
    this.errands = new Errands(this);
    this.share = new Share(this);
    this.opening = new Opening(this);
    this.presenter = new Presenter(this);
    /** @type {Memory} */
    this.memory = new Memory(this);
    /** @type {CardView} */
    this.card = new CardView(this);
    /** @type {Turning} */
    this.turning = new Turning(this);
    /** @type {ViewMenu} */
    this.viewMenu = new ViewMenu(this);
    /** @type {Lecture} */
    this.lecture = new Lecture(this);
    /** @type {Adding} */
    this.adding = new Adding(this);
    /** @type {Student} */
    this.student = new Student(this);
    /** @type {Pen} */
    this.pen = new Pen(this);
    this.pseudocode = new Pseudocode();
    this.welcome = make("p", { class: "welcome", hidden: "" });
    this.key = make("div", { class: "legend" });
    this.side = make("div", { class: "side" });
    /** The host finds these a place. */
    this.languages = make("span", { class: "board-languages" });
    /** @type {HTMLElement} */
    this.root = assemble(this);
    for (const { element } of [this.playback, this.curves, this.tables.steps])
      element.addEventListener("pointerenter", () => this.client.fetchRest());
    this.root.addEventListener("refusal", (event) => this.warn(/** @type {CustomEvent} */ (event).detail));
    for (const name of ["pointerdown", "input"])
      this.root.addEventListener(name, (event) => this.keeping.moveOn(event));
    listenForKeys(this.root, shortcuts(this));
  }

  /**
   * @param {string} name
   * @param {{spot?: number[], words?: string[]}} [details]
   * @param {object} [drag]
   */
  gesture(name, details, drag) {
    if (this.student.on) return this.student.gesture(name, details);
    this.picked = name === "pick" ? this.player.step : null;
    this.client.do({ kind: "gesture", name, step: this.player.step, ...details }, drag);
  }

  /**
   * @param {Answer} given
   * @param {Client["news"]} news
   */
  present(given, { entered, replaced, displaced }) {
    const { client, player } = this;
    if (given.page) this.turn(given.page, given.language);
    const inLecture = this.lecture.receive(given);
    if (inLecture === "stale") return;
    const answer = this.student.instead(given);
    if (entered && this.show) this.host.turned();
    entered ||= inLecture === "new";
    const [before, { show }, settled] = [this.show, answer, !client.history.present.actions.length];
    if (entered) this.controls.clear();
    if (this.page) this.toolbar.load(this.page, answer, this.labels, settled);
    this.points.limits = answer.editing;
    this.tables.points.name(answer.editing);
    this.redraw();
    // Until a heavy job is done, the last picture stays, unless it is of something else.
    if (answer.heavy && !entered) return;
    this.show = show;
    this.trainedOn = answer.trainedOn;
    arrange(this, answer);
    const [first, last] = answer.card?.steps ?? [0, show.steps];
    player.load(last, entered || replaced, first);
    if (answer.heavy) this.memory.place = null;
    else if (entered) this.memory.recall(answer);
    // A step means nothing in another kind of run.
    else if (before?.counting !== show.counting) player.open(show.opens_at);
    if (entered || replaced)
      Object.assign(this.status, { hint: displaced ? "displaced" : "opening", hinted: client.history.present });
    if (this.picked !== null && settled) {
      // Where a pick has made the next update, play it.
      if (show.steps === this.picked + 1 && !client.notice) player.go(show.steps, 0);
      this.picked = null;
    }
    this.card.load(answer, entered, settled);
    this.turning.load(answer, entered);
    this.welcome.hidden = !(show.welcome && this.turning.isNewcomer);
    this.hasBeats = show.panels.some(({ layers }) => layers.some(({ traces }) => traces[0]?.timing === "lead"));
    this.pseudocode.load(show, this.labels.pseudocode);
    this.stage.load(show, this.labels, answer.card?.code);
    if (entered) {
      this.stage.restart();
      this.pen.lit = -1;
    }
    this.brushes.load(show, entered);
    this.controls.load(show.controls, this.labels, settled);
    this.grid.load(show.grid);
    this.story.load(show);
    this.curves.load(show.curves, this.labels.curve);
    this.tables.load(show, this.labels);
    this.below.load(show.source);
    this.fresh = true;
  }

  /**
   * @param {Page} page
   * @param {string} language
   */
  turn(page, language) {
    this.page = page;
    if (language === this.root.lang) return;
    this.root.lang = document.documentElement.lang = language;
    this.labels = page.labels;
    const { brushes, playback, tables, share, presenter, turning, viewMenu, below, adding, student } = this;
    const parts = [brushes, playback, tables.points, share, presenter, turning, viewMenu, below, adding, student];
    for (const part of [...parts, this.keeping]) part.build(page.labels);
    const start = button(page.labels.firstLesson, "", () => this.client.go(page.firstLesson));
    this.welcome.replaceChildren(make("span", {}, page.labels.welcome), start);
    const others = Object.entries(page.languages).filter(([code]) => code !== language);
    this.languages.replaceChildren(...others.map(([code, name]) => button(name, "", () => this.client.speak(code))));
  }

  /**
   * @param {Work} work
   * @param {Address} address
   */
  useWork(work, address) {
    this.memory.place = null;
    this.client.use(work, address);
    this.player.chosenSpeed = work.preferences.speed ?? null;
    this.turning.recall();
    this.viewMenu.build(this.labels);
  }

  remember() {
    this.memory.note();
  }

  looked() {
    this.client.saveSoon();
    this.redraw();
  }

  /** The host sends a request in a task of its own. Drawing after that lets Python work while the browser paints. */
  changed() {
    setTimeout(this.redraw);
  }

  edited() {
    this.status.hint = "replay";
  }

  resized() {
    this.scale = Number.parseFloat(getComputedStyle(this.stage.element).fontSize) / 16 || 1;
    this.redraw();
  }

  /** @param {"light" | "dark"} theme */
  useTheme(theme) {
    this.palette.use(theme);
    this.redraw();
  }

  listLayers() {
    const layers = this.show ? this.lecture.classView.dressed(this.show).panels.flatMap((panel) => panel.layers) : [];
    this.legend.switches(this.viewMenu.layers, layers, this.labels.legend);
    if (this.presenter.on && !this.card.guided) this.legend.switches(this.key, layers, this.labels.legend);
    else this.legend.key(this.key, layers);
  }

  /** @param {string} notice A sentence, or the name of a label. */
  warn(notice) {
    this.client.notice = notice;
    this.redraw();
  }

  /** @returns {import("./chart.js").Look} */
  get look() {
    const { palette, legend, points, scale, card, stage } = this;
    // A lecture's type is large for the back of the room, and its marks need not grow as much.
    const sizes = this.lecture.on && this.presenter.on ? { scale: 0.8 * scale, leastType: 16 * scale } : { scale };
    return {
      colour: (name) => palette.colour(name),
      shows: (layer) => legend.shows(layer),
      rows: points.rows,
      lit: card.lit,
      pointed: stage.pointed,
      ...sizes,
    };
  }

  draw() {
    const { show, player, client } = this;
    this.frame = 0;
    if (!this.root.isConnected) return;
    this.status.drawWaiting();
    if (!show) return;
    const [first, last] = show.window;
    player.holding = this.hasBeats && Boolean(this.card.card || client.work.preferences.hold);
    this.turning.catchUp();
    player.tick(last);
    if (player.moving) this.redraw();
    if (player.moving || (!player.atEnd && this.status.hint !== "displaced")) this.status.hint = "";

    // A long run comes a window at a time. Until the right one is here, the nearest step stands in.
    const step = Math.min(player.steps, Math.max(first && first + 1, Math.min(last, player.step)));
    const spent = player.playing && step === last && last < player.steps;
    if ((step !== player.step || spent) && client.settled)
      client.refresh({ brief: false, at: player.step + Number(spent) });
    if (player.moving) client.fetchRest();
    const moment = { ...player.moment, step };

    const { look } = this;
    this.stage.draw(this.lecture.classView.dressed(show), moment, look);
    this.pen.draw(moment.move < 1 ? step - 1 : step);
    this.lecture.classView.draw();
    this.student.draw();
    // A new curve takes a full draw, and the new line should wait neither for that nor for the text below.
    if (this.fresh) setTimeout(this.redraw);
    else {
      this.curves.draw(moment, look);
      this.below.draw();
      this.keeping.draw();
    }
    this.fresh = false;
    this.listLayers();
    this.card.draw();
    this.pseudocode.draw(show, moment);
    this.viewMenu.draw();
    this.story.draw(show, moment, player.fast);
    this.grid.draw(moment.move < 1 ? step - 1 : step);
    this.playback.draw(this.status.hint === "replay" && show.steps > 0 && !this.brushes.locked);
    this.brushes.draw();
    this.tables.draw(show, this.labels, step);
    this.status.drawLine(show);
    Object.assign(this.root.dataset, { step, steps: show.steps, ending: show.ending, points: this.trainedOn });
    Object.assign(this.root.dataset, {
      activity: client.route.shown?.activity,
      part: client.route.shown?.address.part ?? "",
      held: player.held,
    });
    this.card.mark(this.side);
  }
}
