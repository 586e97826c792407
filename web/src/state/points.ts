/** The points on the plane: those of the state, with the edits that are still on their way. */

import { computed } from "@preact/signals";
import { rowsOf } from "../engine/edits.ts";
import type { Action, Row } from "../messages.ts";
import { t } from "../text/labels.ts";
import { advice } from "./advice.ts";
import { editing } from "./screen.ts";
import { actions, client, state } from "./session.ts";

export const rows = computed(() => rowsOf(state.value, actions.value));

export function editPoints(action: Action, gesture?: object) {
  client.do(action, gesture);
  advice.value = "replay";
}

/** It tells whether there was room. */
export function addPoint(row: Row, gesture?: object): boolean {
  const [most, index] = [editing.value?.most ?? 0, rows.value.length];
  if (index < most) editPoints({ kind: "edit", index, old: null, new: row }, gesture);
  else client.warn(t("full", { most: most.toLocaleString("en") }));
  return index < most;
}

/** Null removes the point. */
export function setPoint(index: number, row: Row | null, gesture?: object) {
  const old = rows.value[index];
  if (old && String(old) !== String(row)) editPoints({ kind: "edit", index, old, new: row }, gesture);
}
