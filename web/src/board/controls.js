/** A row of controls, and a menu of such rows. They are updated in place, so that a drag or typing goes on. */

/** @import {Control, Labels} from "./types.js" */
/** @import {Widget} from "./widgets.js" */
import { button, make, write } from "./dom.js";
import { icon } from "./icons.js";
import { WIDGETS } from "./widgets.js";

/** @typedef {(control: Control, value: any, gesture?: object) => void} Act */

export class Controls {
  element = make("div", { class: "bar controls" });
  /** @type {Map<string, Widget | Menu>} */
  widgets = new Map();

  /** @param {Act} act */
  constructor(act) {
    this.act = act;
  }

  /**
   * @param {Control[]} controls
   * @param {Labels} labels
   * @param {boolean} settled Whether Python has heard every change. Until then its values are behind the hand's.
   */
  load(controls, labels, settled) {
    const old = this.widgets;
    this.widgets = new Map(
      controls.map((control) => {
        const { name, kind, label, options, names } = control;
        const form = JSON.stringify([name, kind, kind === "switch" || label, options, names]);
        const widget =
          old.get(form) ??
          (kind === "menu"
            ? new Menu(label, this.act)
            : WIDGETS[kind](control, (...how) => this.act(control, ...how), labels));
        if (widget instanceof Menu) widget.rows.load(control.rows ?? [], labels, settled);
        else if (settled || kind === "progress" || !old.has(form)) widget.update(control);
        return [form, widget];
      }),
    );
    for (const [form, { element }] of old) if (!this.widgets.has(form)) element.remove();
    for (const [index, { element }] of [...this.widgets.values()].entries()) {
      const there = this.element.children[index];
      if (there !== element) this.element.insertBefore(element, there ?? null);
    }
  }

  close() {
    for (const menu of this.widgets.values()) if (menu instanceof Menu) menu.open(false);
  }

  /** Drop every widget, with whatever was being typed in it. */
  clear() {
    this.load([], {}, true);
  }

  /**
   * A menu can cover the board's own words, so it repeats a refusal, and a prompt that has come since it was opened.
   * @param {string} refusal
   * @param {string} prompt
   */
  explain(refusal, prompt) {
    for (const menu of this.widgets.values()) {
      if (!(menu instanceof Menu)) continue;
      if (menu.popup.hidden) menu.oldPrompt = prompt;
      write(menu.problem, refusal || (prompt === menu.oldPrompt ? "" : prompt));
    }
  }
}

export class Rows {
  element = make("div", { class: "rows" });
  /** @type {Controls[]} */
  rows = [];

  /** @param {Act} act */
  constructor(act) {
    this.act = act;
  }

  /**
   * @param {Control[][]} rows
   * @param {Labels} labels
   * @param {boolean} settled
   */
  load(rows, labels, settled) {
    while (this.rows.length < rows.length) {
      const row = new Controls(this.act);
      this.rows.push(row);
      this.element.append(row.element);
    }
    for (const [index, row] of this.rows.entries()) row.load(rows[index] ?? [], labels, settled);
  }
}

export class Menu {
  problem = make("p", { class: "problem" });
  oldPrompt = "";

  /**
   * @param {string} label
   * @param {Act} act
   */
  constructor(label, act) {
    this.rows = new Rows(act);
    this.opener = button(label, "", () => this.open(this.popup.hidden === true));
    this.opener.append(icon("down"));
    // It can take the focus, so that a click on its words is not a move to the board behind it.
    const attributes = { class: "popup", role: "group", "aria-label": label, tabindex: "-1" };
    this.popup = make("div", attributes, this.rows.element, this.problem);
    this.element = make("div", { class: "menu" }, this.opener, this.popup);
    this.listening = new AbortController();
    this.open(false);
  }

  /** @param {boolean} open */
  open(open) {
    // A field acts when it is left, and a hidden one never would.
    if (!open && this.popup.contains(document.activeElement)) this.opener.focus();
    this.popup.hidden = !open;
    this.opener.ariaExpanded = String(open);
    this.listening.abort();
    if (!open) return;
    this.listening = new AbortController();
    const how = { capture: true, signal: this.listening.signal };
    /** @param {Event} event */
    const leave = (event) => {
      if (this.element.contains(/** @type {Node} */ (event.target))) return;
      if (this.element.isConnected && event.target instanceof Element && event.target.matches(".surface"))
        event.preventDefault();
      this.open(false);
    };
    for (const name of ["pointerdown", "focusin"]) document.addEventListener(name, leave, how);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.open(false), how);
    this.popup.style.translate = "";
    const spill = this.popup.getBoundingClientRect().right + 8 - document.documentElement.clientWidth;
    this.popup.style.translate = `${-Math.max(0, spill)}px`;
  }
}
