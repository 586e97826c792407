/** The browser's own copy of the points, with undo. Each edit makes a new sheet. */

/** @import {Editing, Row, Sheet} from "./types.js" */

const UNDO_DEPTH = 200;

export class Points {
  /** @type {Sheet} */
  sheet = { rows: [], about: {} };
  /** @type {Editing | null} None while the points cannot be edited. */
  limits = null;
  /** @type {Sheet[]} */
  past = [];
  /** @type {Sheet[]} */
  future = [];

  /**
   * @param {() => void} edited
   * @param {(most: number) => void} full Called when there is no room for another point.
   */
  constructor(edited, full) {
    this.edited = edited;
    this.full = full;
  }

  get rows() {
    return this.sheet.rows;
  }

  /**
   * Make a sheet the current one, and let undo bring back the one before.
   * @param {Sheet} sheet
   */
  adopt(sheet) {
    this.past = [...this.past.slice(1 - UNDO_DEPTH), this.sheet];
    this.future = [];
    this.sheet = sheet;
  }

  /**
   * @param {Partial<Sheet>} change
   * @param {boolean} [continued] Whether it goes on with the last edit, as a drag does, and is undone with it.
   */
  edit(change, continued = false) {
    const sheet = { ...this.sheet, ...change };
    if (continued) this.sheet = sheet;
    else this.adopt(sheet);
    this.edited();
  }

  /**
   * @param {Row} row
   * @returns {boolean} Whether there was room.
   */
  add(row) {
    const most = this.limits?.most ?? 0;
    const room = this.rows.length < most;
    if (room) this.edit({ rows: [...this.rows, row] });
    else this.full(most);
    return room;
  }

  /**
   * @param {number} index
   * @param {Row} row
   * @returns {boolean} Whether that changed anything.
   */
  set(index, row, continued = false) {
    const differs = index in this.rows && row.some((value, column) => value !== this.rows[index][column]);
    if (differs) this.edit({ rows: this.rows.with(index, row) }, continued);
    return differs;
  }

  /** @param {number} index */
  remove(index, continued = false) {
    this.edit({ rows: this.rows.toSpliced(index, 1) }, continued);
  }

  clear() {
    if (this.rows.length || !this.limits) this.edit({ rows: [], about: {} });
  }

  /** Leave the view for Python to choose. */
  fit() {
    this.edit({ about: { ...this.sheet.about, view: null } });
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /**
   * @param {Sheet[]} from
   * @param {Sheet[]} to
   */
  travel(from, to) {
    const sheet = from.pop();
    if (!sheet) return;
    to.push(this.sheet);
    this.sheet = sheet;
    this.edited();
  }
}
