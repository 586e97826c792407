/** The points on the plane: those of the state, with the edits that are still on their way. See `state/edits.py`. */

/** @import {Client} from "../engine/client.js" */
/** @import {Editing, Row, Version} from "./types.js" */

export class Points {
  /** @type {Editing | null} None while the points cannot be edited. */
  limits = null;
  /** @type {Version & {rows: Row[]}} */
  last = { state: null, actions: [], rows: [] };

  /**
   * @param {Client} client
   * @param {() => void} edited
   * @param {(most: number) => void} full Called when there is no room for another point.
   */
  constructor(client, edited, full) {
    this.client = client;
    this.edited = edited;
    this.full = full;
  }

  get rows() {
    const { state, actions } = this.client.history.present;
    if (state !== this.last.state || actions !== this.last.actions)
      this.last = { state, actions, rows: rowsOf({ state, actions }) };
    return this.last.rows;
  }

  /**
   * @param {import("./types.js").Action} action
   * @param {object} [gesture]
   */
  do(action, gesture) {
    this.client.do(action, gesture);
    this.edited();
  }

  /**
   * @param {Row} row
   * @param {object} [gesture]
   * @returns {boolean} Whether there was room.
   */
  add(row, gesture) {
    const [most, index] = [this.limits?.most ?? 0, this.rows.length];
    if (index < most) this.do({ kind: "edit", index, old: null, new: row }, gesture);
    else this.full(most);
    return index < most;
  }

  /**
   * @param {number} index
   * @param {Row | null} row Null removes the point.
   * @param {object} [gesture]
   */
  set(index, row, gesture) {
    const old = this.rows[index];
    if (old && String(old) !== String(row)) this.do({ kind: "edit", index, old, new: row }, gesture);
  }
}

/**
 * @param {Version} version
 * @returns {Row[]}
 */
export function rowsOf({ state, actions }) {
  const { columns = [], y = [] } = state?.points?.columns?.length === 2 ? state.points : {};
  /** @type {Row[]} */
  let rows = y.map((/** @type {number} */ label, /** @type {number} */ index) => [
    columns[0][index],
    columns[1][index],
    label,
  ]);
  for (const action of actions) {
    if (action.kind === "clear") rows = [];
    if (action.kind !== "edit") continue;
    const isIt = (/** @type {Row | undefined} */ row) => String(row) === String(action.old);
    const at = !action.old ? rows.length : isIt(rows[action.index]) ? action.index : rows.findIndex(isIt);
    if (at >= 0) rows.splice(at, 1, ...(action.new ? [action.new] : []));
  }
  return rows;
}
