/** Keeps the browser's points and Python's in step, through edits, reloads and restarts of the server. */

/** @import {Player} from "./player.js" */
/** @import {Points} from "./points.js" */
/** @import {Answer} from "./types.js" */
import { Server } from "./server.js";

const SHELF = "perceptron-lab";
const STILL_MS = 150;

export class Sync {
  session = "";
  page = "";
  edition = "";
  revision = 0;
  /** The scene as Python last packed it. */
  keepsake = "";
  restoring = false;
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
    // The tab's own storage: it outlives a reload, and no other visitor or tab can read it.
    const store = () => this.keepsake && sessionStorage.setItem(SHELF, JSON.stringify(this.memory()));
    addEventListener("pagehide", store);
    document.addEventListener("visibilitychange", store);
  }

  /** The request that would bring a new session to where this one is. */
  memory() {
    const unsent = this.server.inFlight?.points || this.server.waiting?.points;
    return {
      restore: this.keepsake,
      page: this.page,
      step: this.player.place,
      ...(unsent ? { points: this.points.sheet } : {}),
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
      const memory = this.keepsake ? this.memory() : JSON.parse(sessionStorage.getItem(SHELF) ?? "null");
      this.restoring = answer.pristine && memory;
      if (this.restoring) server.insist(memory);
    }
    if (this.restoring && answer.revision !== server.revision) return "ignore";
    // After a restart the board still holds the points, with their undo and any edits made meanwhile.
    const resumed = this.restoring && this.edition && !answer.pristine;
    const replaced = answer.edition !== this.edition && !resumed;
    if (!replaced && answer.revision < this.revision) return "ignore";
    if (replaced) {
      if (this.edition) points.adopt(answer.points);
      server.dropEdits();
    }
    this.restoring = false;
    this.edition = answer.edition;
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
