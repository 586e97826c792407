import { editPoints } from "../state/points.ts";
import { canRedo, canUndo, client } from "../state/session.ts";
import { editingLocked } from "../state/tools.ts";
import type { Command } from "./command.ts";

export const undo: Command = {
  label: "undo",
  icon: "undo",
  keys: ["Ctrl+z"],
  enabled: () => canUndo.value && !editingLocked.value,
  run: () => client.undo(),
};

export const redo: Command = {
  label: "redo",
  icon: "redo",
  keys: ["Ctrl+y", "Ctrl+Shift+z"],
  enabled: () => canRedo.value && !editingLocked.value,
  run: () => client.redo(),
};

export const clear: Command = { label: "clear", run: () => editPoints({ kind: "clear" }) };
