import type { Action, Row, State } from "../messages.ts";

/** The points after the waiting edits, so that an edit shows at once. A test holds it to `lab/state/edits.py`. */
export function rowsOf(state: State | null, actions: Action[]): Row[] {
  const { columns = [], y = [] } = state?.points ?? {};
  const labels = state?.labels ?? y;
  let rows = columns.length === 2
    ? labels.map((label, index): Row => [columns[0][index], columns[1][index], label])
    : [];
  for (const action of actions) {
    if (action.kind === "clear") rows = [];
    if (action.kind !== "edit") continue;
    const isOld = (row?: Row) => String(row) === String(action.old);
    const at = !action.old ? rows.length : isOld(rows[action.index]) ? action.index : rows.findIndex(isOld);
    if (at >= 0) rows.splice(at, 1, ...(action.new ? [action.new] : []));
  }
  return rows;
}
