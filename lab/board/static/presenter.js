/** Presenting: the board alone on the screen, locked against stray clicks, and the list of keys. */

/** @import {Board} from "./board.js" */
import { button, checkbox, make } from "./dom.js";
import { icon } from "./icons.js";

export class Presenter {
  on = false;
  buttons = make("span", { class: "group" });
  help = make("dialog", { class: "keys", closedby: "any" });

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    // The browser takes Escape for itself, and says only that the full screen is over.
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.set(false));
    addEventListener("keydown", ({ key }) => key === "Escape" && !this.help.open && this.set(false));
  }

  /** @param {boolean} on */
  set(on) {
    if (on === this.on) return;
    const { root, labels } = this.board;
    this.on = on;
    this.lock(on);
    root.classList.toggle("presenting", on);
    // Where a page may not fill the screen, as on a phone or in a frame, the board still fills the window.
    if (on) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    this.build(labels);
    root.focus();
  }

  lock(locked = this.on && !this.board.brushes.locked) {
    this.board.brushes.locked = locked;
    this.board.warn("");
    for (const box of this.buttons.querySelectorAll("input")) box.checked = locked;
  }

  /** @param {Record<string, string>} labels */
  build(labels) {
    const keys = [
      ["→", labels.step],
      ["PageDown", labels.onward],
      ["←  PageUp", labels.back],
      [labels.space, `${labels.play} / ${labels.pause}`],
      ["Home  End", `${labels.start} / ${labels.end}`],
      ["F", labels.present],
      ["L", labels.lock],
      ["H", labels.hideFuture],
      ["1 … 9", labels.layers],
      ["Ctrl+Z  Ctrl+Y", `${labels.undo} / ${labels.redo}`],
      ["?", labels.keys],
    ];
    const close = button(labels.close, icon("close"), () => this.help.close(), true);
    const rows = keys.map(([key, action]) => make("tr", {}, make("th", { scope: "row" }, key), make("td", {}, action)));
    this.help.ariaLabel = labels.keys;
    this.help.replaceChildren(
      make("div", { class: "heading" }, make("h2", {}, labels.keys), close),
      make("table", {}, ...rows),
    );
    this.buttons.replaceChildren(
      this.on ? checkbox(labels.lock, this.board.brushes.locked, (locked) => this.lock(locked)) : "",
      button(
        this.on ? labels.leave : labels.present,
        icon(this.on ? "close" : "present"),
        () => this.set(!this.on),
        true,
      ),
    );
  }
}
