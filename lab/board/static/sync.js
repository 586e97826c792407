/** Keeps the browser's points and Python's in step, through edits, reloads and restarts of the server. */

/** @import {Player} from "./player.js" */
/** @import {Points} from "./points.js" */
/** @import {Answer} from "./types.js" */
import { Server } from "./server.js";

const SHELF = "perceptron-lab";
const STILL_MS = 150;
/** Of the undo history: rows in all, and characters of a displaced scene. The storage holds about 5 MB. */
const KEPT_ROWS = 10_000;
const KEPT_CODE = 50_000;

export class Sync {
  session = "";
  page = "";
  edition = "";
  revision = 0;
  /** The scene as Python last packed it. */
  keepsake = "";
  restoring = false;
  example = false;
  /** Whether a link or an example has just taken the place of the person's points. */
  displaced = false;
  restTimer = 0;

  /**
   * @param {Points} points
   * @param {Player} player
   */
  constructor(points, player) {
    this.points = points;
    this.player = player;
    /** @type {Server} */
    this.server = new Server(() => ({ edition: this.edition, kept: this.keepsake.slice(-12), at: player.place }));
    addEventListener("pagehide", () => this.store());
    document.addEventListener("visibilitychange", () => this.store());
  }

  /** The tab's own storage outlives a reload, and no other visitor or tab can read it. */
  store() {
    if (!this.keepsake) return;
    const { past, sheet } = this.points;
    const recent = past.slice(-Math.ceil(KEPT_ROWS / Math.max(1, ...past.map(({ rows }) => rows.length))));
    const light = recent.map(({ scene, ...rest }) => (scene && scene.length < KEPT_CODE ? { scene, ...rest } : rest));
    sessionStorage.setItem(SHELF, JSON.stringify({ memory: this.memory(), past: light, own: this.own && sheet }));
  }

  /**
   * What the tab kept from before it was loaded. A scene that a link has displaced can be brought back by undo.
   * @param {boolean} displaced
   */
  unpack(displaced) {
    const { memory, past = [], own } = JSON.parse(sessionStorage.getItem(SHELF) ?? "{}");
    this.displaced = displaced && Boolean(own) && (own.rows.length > 0 || "shelved" in own.about);
    this.points.past = this.displaced ? [...past, { ...own, scene: memory.restore }] : past;
    return memory;
  }

  get unsent() {
    return Boolean(this.server.inFlight?.points || this.server.waiting?.points);
  }

  /** Whether the points are the person's, and not a page's untouched example. */
  get own() {
    return this.unsent || !this.example;
  }

  /** The request that would bring a new session to where this one is. */
  memory() {
    return {
      restore: this.keepsake,
      page: this.page,
      step: this.player.place,
      ...(this.unsent ? { points: this.points.sheet } : {}),
    };
  }

  /**
   * @param {Answer} answer
   * @returns {"ignore" | "same" | "replaced"} Whether to show it, and whether Python has replaced the points.
   */
  take(answer) {
    const { server, points } = this;
    if (answer.session && answer.session !== this.session) {
      this.session = answer.session;
      const memory = this.keepsake ? this.memory() : this.unpack(!answer.pristine);
      this.restoring = answer.pristine && memory;
      if (this.restoring) server.insist(memory);
    }
    if (this.restoring && answer.revision !== server.revision) return "ignore";
    // After a restart the board still holds the points, with their undo and any edits made meanwhile.
    const resumed = this.restoring && this.edition && !answer.pristine;
    const replaced = answer.edition !== this.edition && !resumed;
    if (!replaced && answer.revision < this.revision) return "ignore";
    if (replaced) {
      if (this.edition) this.displaced = this.own && answer.example;
      if (this.edition && (this.own || !answer.example)) points.adopt(answer.points);
      server.dropEdits();
    }
    this.restoring = false;
    this.edition = answer.edition;
    this.example = answer.example;
    this.revision = answer.revision;
    this.keepsake = answer.keepsake ?? this.keepsake;
    server.answered(answer.revision, answer.reply);
    // While edits are on their way the browser's points are newer than Python's.
    if (replaced || server.idle) points.sheet = answer.points;
    points.limits = answer.editing;
    clearTimeout(this.restTimer);
    // One more request fetches the rest of a run, and lets the server drop an export.
    if (answer.partial || answer.reply)
      this.restTimer = window.setTimeout(() => server.idle && server.ask({}), STILL_MS);
    return replaced ? "replaced" : "same";
  }
}
