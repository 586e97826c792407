/** What the board says about itself: what to do next, why something was refused, and what it is waiting for. */

/** @import {Board} from "./board.js" */
/** @import {Show} from "./types.js" */
import { make, write } from "./dom.js";
import { Waiting } from "./waiting.js";

export class Status {
  line = make("p", { class: "status", role: "status" });
  /** The name of the label that says what to do next. */
  hint = "opening";

  /** @param {Board} board */
  constructor(board) {
    const { client } = board;
    this.board = board;
    /** @type {Waiting} */
    this.waiting = new Waiting(() => (client.task?.cancelled ? client.changed() : client.cancel()), board.redraw);
  }

  drawWaiting() {
    const { board } = this;
    const { task, connection, settled } = board.client;
    const labels = board.page ? board.labels : (task?.labels ?? {});
    // Offline, the line says so, and the picture plays on.
    this.waiting.draw(connection.online || !board.show || task?.cancelled ? task : null, labels, connection.online);
    for (const { errands } of [board, board.share, board.opening, board.below]) errands.draw();
    board.root.classList.toggle("stale", !this.waiting.element.hidden && !board.show?.unfinished);
    board.root.ariaBusy = String(!settled && !task?.cancelled);
  }

  /** @param {Show} show */
  drawLine(show) {
    const { labels, client, brushes, toolbar } = this.board;
    const hint = (show.steps || this.hint === "displaced") && !brushes.locked ? this.hint : "";
    const own = labels[hint === "opening" && !brushes.editing ? "watching" : hint];
    const advice = (hint !== "displaced" && show.hint) || own || "";
    const refusal = Object.hasOwn(labels, client.notice) ? labels[client.notice] : client.notice;
    const problem = client.connection.online ? refusal || show.notice : labels.offline;
    write(this.line, problem || advice);
    this.line.classList.toggle("problem", Boolean(problem));
    toolbar.tools.explain(refusal || show.notice, show.prompt);
  }
}
