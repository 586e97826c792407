/** The table of points: every edit of the plane, by keyboard. */

/** @import {Points} from "./points.js" */
/** @import {Labels, Row} from "./types.js" */
import { button, make, singly, write } from "./dom.js";
import { icon } from "./icons.js";
import { fill, typedNumber } from "../text/text.js";

const PAGE = 50;

export class PointTable {
  element = make("section", { class: "listing", "data-testid": "points" });
  body = make("tbody");
  problem = make("p", { class: "problem", role: "alert" });
  pager = make("div", { class: "group" });
  first = 0;
  /** @type {{features: string[], classes: string[]}} */
  names = { features: ["", ""], classes: [] };
  /** Whether the last thing done was a paste. If it is refused, that is said here too, where the person is looking. */
  pasting = false;
  /** @type {Labels} */
  labels = {};

  /** @param {Points} points */
  constructor(points) {
    this.points = points;
  }

  /** @param {PointTable["names"] | null} names The file's own, or else the usual ones. */
  name(names) {
    const text = (/** @type {PointTable["names"]} */ { features, classes }) => JSON.stringify([features, classes]);
    if (!names || text(names) === text(this.names)) return;
    this.names = names;
    this.build(this.labels);
  }

  /** @param {Labels} labels */
  build(labels) {
    this.labels = labels;
    this.body.replaceChildren();
    const head = make(
      "tr",
      {},
      ...["#", ...this.names.features, labels.class].map((name) => make("th", { scope: "col" }, name)),
      make("td"),
    );
    this.pager.replaceChildren(
      button(labels.earlier, icon("back"), () => this.turn(-PAGE), true),
      button(labels.later, icon("step"), () => this.turn(PAGE), true),
    );
    const fit = button(labels.fit, "", () => this.points.do({ kind: "fit" }));
    const table = make("table", {}, make("thead", {}, head), this.body, make("tfoot", {}, this.newRow()));
    this.element.replaceChildren(
      make("div", { class: "heading" }, make("h2", {}, labels.points), this.pager, fit),
      make("div", { class: "scroller" }, table),
      this.problem,
      make("p", { class: "note" }, labels.pointsHelp),
    );
  }

  /** Rows are kept and rewritten, so that the focus stays where it is. */
  draw() {
    const { rows } = this.points;
    this.first = Math.max(0, Math.min(this.first, Math.floor((rows.length - 1) / PAGE) * PAGE));
    this.pager.hidden = rows.length <= PAGE;
    const page = rows.slice(this.first, this.first + PAGE);
    if (this.body.dataset.first !== String(this.first)) this.body.replaceChildren();
    this.body.dataset.first = String(this.first);
    while (this.body.rows.length > page.length) this.body.deleteRow(-1);
    while (this.body.rows.length < page.length) this.body.append(this.pointRow(this.first + this.body.rows.length));
    for (const [offset, row] of page.entries()) {
      for (const [column, field] of fields(this.body.rows[offset]).entries()) {
        const value = String(row[column]);
        if (field.dataset.value !== value || field !== document.activeElement)
          field.value = field.dataset.value = value;
      }
    }
  }

  /** @param {number} rows */
  turn(rows) {
    this.first += rows;
    this.draw();
  }

  /** @param {number} index */
  pointRow(index) {
    const point = String(index + 1);
    const remove = () => {
      this.points.set(index, null);
      // The last row is about to go, and the focus must not go with it.
      if (row === this.body.lastChild) fields(this.element).at(-3)?.focus();
    };
    const bin = button(fill(this.labels.remove, { point }), icon("close"), singly(remove), true);
    const row = this.row(point, this.labels.cell, index, bin);
    row.addEventListener("change", () => {
      const typed = this.read(row);
      if (typed) this.points.set(index, typed);
      else for (const field of fields(row)) delete field.dataset.value;
      this.draw();
    });
    return row;
  }

  newRow() {
    const add = () => {
      const typed = this.read(row);
      if (!typed || !this.points.add(typed)) return;
      const [across, up] = fields(row);
      across.value = up.value = "";
      across.focus();
      this.turn(this.points.rows.length);
      row.closest(".scroller")?.scrollTo({ top: 1e6 });
    };
    const row = this.row("", this.labels.newCell, null, button(this.labels.add, "", add));
    row.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.target instanceof HTMLButtonElement) return;
      event.preventDefault();
      const [across, up] = fields(row);
      if (event.target === across && !up.value) up.focus();
      else add();
    });
    return row;
  }

  /**
   * @param {string} point
   * @param {string} naming The template of its fields' names.
   * @param {number | null} at The first point that rows pasted into it overwrite. In the last row they are added.
   * @param {HTMLElement} action
   */
  row(point, naming, at, action) {
    const named = (/** @type {string} */ column) => ({ "aria-label": fill(naming, { point, column }) });
    const [red = this.labels.red, green = this.labels.green] = this.names.classes.map((name) => name.slice(0, 20));
    const options = [make("option", { value: 1 }, `● ${red} +1`), make("option", { value: -1 }, `▲ ${green} −1`)];
    const label = make("select", named(this.labels.class), ...options);
    /** @param {ClipboardEvent} event */
    const paste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!/[\s,;，；]/.test(text.trim())) return;
      // Rows begin with the first coordinate. In the second, "0,5" is a number, and no row may overwrite the first.
      const isSecond = event.target === inputs[1];
      if (isSecond && !Number.isNaN(typedNumber(text))) return;
      event.preventDefault();
      const misplaced = isSecond && at !== null;
      write(this.problem, misplaced ? fill(this.labels.pasteFirst, { column: this.names.features[0] }) : "");
      if (misplaced) return;
      this.points.do({ kind: "paste", text, at, label: Number(label.value) });
      this.pasting = true;
    };
    const inputs = this.names.features.map((column) =>
      make("input", { type: "text", autocomplete: "off", "data-value": "", ...named(column), paste }),
    );
    return make("tr", {}, ...[point, ...inputs, label, action].map((content) => make("td", {}, content)));
  }

  /**
   * What a row's fields say or, with a sentence on why, null.
   * @param {HTMLElement} row
   */
  read(row) {
    const texts = fields(row).map((field) => field.value.trim());
    const bad = texts.find((text) => !(Math.abs(typedNumber(text)) <= (this.points.limits?.largest ?? 0)));
    write(
      this.problem,
      bad === undefined ? "" : fill(bad ? this.labels.badCell : this.labels.emptyCell, { text: bad.slice(0, 40) }),
    );
    return bad === undefined ? /** @type {Row} */ (texts.map(typedNumber)) : null;
  }
}

/**
 * @param {HTMLElement} within
 * @returns {(HTMLInputElement | HTMLSelectElement)[]}
 */
function fields(within) {
  return /** @type {any[]} */ ([...within.querySelectorAll("input, select")]);
}
