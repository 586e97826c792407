/** Presenting: the board alone on the screen, locked against stray clicks, and the list of keys. */

/** @import {Board} from "./board.js" */
import { button, checkbox, make } from "./dom.js";
import { icon } from "./icons.js";

const SAME_PRESS_MS = 400;
const AWAKE_MS = 3000;

export class Presenter {
  on = false;
  /** When a dialog was last closed by Escape, and whether that cost the full screen. */
  closedAt = -Infinity;
  lostScreen = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  resting = undefined;
  buttons = make("span", { class: "group" });
  help = make("dialog", { class: "keys", closedby: "any" });

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    // The browser takes Escape for itself, and says only that the full screen is over.
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || (this.on && this.escape()));
    addEventListener("keydown", (event) => this.key(event), true);
    addEventListener("pointermove", () => this.wake());
    addEventListener("pointerdown", () => this.wake());
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { root } = this.board;
    if (event.key === "Escape" && (this.on || this.board.lecture.on)) this.escape();
    if (event.key === "Tab") this.wake();
    if (!this.on || !event.key.startsWith("Page")) return;
    // A clicker has no other key with which to close a dialog, or to fill the screen again afterwards.
    if (this.lostScreen) root.requestFullscreen?.().catch(() => {});
    this.lostScreen = false;
    if (!root.querySelector("dialog[open]")) return;
    this.escape();
    event.preventDefault();
    event.stopPropagation();
  }

  /** One press may be heard twice, as a key and as the end of the full screen. */
  escape() {
    const { root, lecture } = this.board;
    const dialog = /** @type {HTMLDialogElement | null} */ (root.querySelector("dialog[open]"));
    if (dialog || lecture.hosting.codeShown) this.closedAt = performance.now();
    dialog?.close();
    lecture.hosting.showCode(false);
    if (performance.now() > this.closedAt + SAME_PRESS_MS) this.set(false);
    else this.lostScreen = !document.fullscreenElement;
  }

  /** A lecture hides its controls until the pointer moves. */
  wake() {
    if (!this.on) return;
    const { classList } = this.board.root;
    classList.add("awake");
    clearTimeout(this.resting);
    this.resting = setTimeout(() => classList.remove("awake"), AWAKE_MS);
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
    root.classList.remove("awake");
    root.focus();
    const { lecture } = this.board;
    if (lecture.on) lecture.hosting.sync(lecture.hosting.answer);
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
