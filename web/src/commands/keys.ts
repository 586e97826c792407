/** The keyboard, and a presenter's clicker, which sends PageUp and PageDown. */

import { restOn } from "../cards/focus.ts";
import { onCoursePage } from "../course/Course.tsx";
import { redoEdit, undoEdit, undoStroke } from "../lecture/commands.ts";
import { marking } from "../marking/marking.ts";
import { board } from "../state/presenting.ts";
import { card } from "../state/screen.ts";
import { type Command, isEnabled } from "./command.ts";
import { redo, undo } from "./editing.ts";
import { clickBack, clickOn, end, left, pause, play, right, start } from "./playing.ts";
import { hideFuture, listKeys, lock, present, switchLayer } from "./viewing.ts";

/** In the rows of the list of keys. */
export const KEYED: Command[][] = [
  [right],
  [clickOn],
  [left, clickBack],
  [play, pause],
  [start, end],
  [present],
  [lock],
  [hideFuture],
  [switchLayer],
  [undo, redo],
  [listKeys],
];

const TYPING = `input:not([type=range], [type=checkbox], [type=radio]), textarea, .listing select, .controls select,
  [contenteditable], dialog *, [role=dialog] *`;
const CONTROL = "button, a, input, select, summary, [role=slider], [role=radio], [role=tab]";

/** Whether the focus last moved by Tab. Such a control keeps its own keys, and one that was clicked gives them back. */
let tabbed = false;

function belongsToTarget(target: Element, key: string): boolean {
  const isClicker = key.startsWith("Page") && target.matches(".controls input, .question input");
  // In the table of points, undo belongs to a cell only while it is being typed in.
  const isIdleCell = target instanceof HTMLInputElement && target.dataset.value === target.value;
  const isUndo = key.startsWith("Ctrl") && (isIdleCell || target.matches(".listing select"));
  if (target.matches(TYPING) && !isClicker && !isUndo) return true;

  if (key.startsWith("Arrow") && target.matches(tabbed ? ".grip, [data-layer]" : ".grip")) return true;
  if (/^(Arrow| $)/.test(key) && target.matches(".pad > svg")) return true;

  const usesArrows = !(board.current?.contains(target) && target.matches("button, [type=checkbox]"));
  const isItsKey = key === " " || (usesArrows && /^(Arrow|Home|End)/.test(key));
  const keepsKeys = tabbed || (key !== " " && target.matches(".controls [type=range], .question input"));
  return isItsKey && keepsKeys && target.matches(CONTROL);
}

/** Of the commands that have a key, the first that is enabled runs. */
function runCommand(event: KeyboardEvent) {
  tabbed ||= event.key === "Tab";
  const modifiers = event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}` : "";
  const [key, target] = [modifiers + (event.key.length === 1 ? event.key.toLowerCase() : event.key), event.target];
  const commands = [undoStroke, undoEdit, redoEdit, ...KEYED.flat()].filter(({ keys }) => keys?.includes(key));
  if (!commands.length || event.altKey || !board.current?.isConnected) return;
  if ((onCoursePage.value && !card.value) || (marking.value && !marking.value.paper)) return; // There the keys scroll.
  if (target instanceof Element && belongsToTarget(target, key)) return;
  event.preventDefault();
  event.stopPropagation();
  // A field acts when it is left, which must be before the clicker turns to another card.
  const isField = key.startsWith("Page") && target instanceof HTMLInputElement;
  if ((isField || !tabbed) && !modifiers && target instanceof HTMLElement && target.matches(CONTROL)) {
    restOn(target.closest<HTMLElement>(".board, body"));
  }
  commands.find(isEnabled)?.run(key);
}

export function listenForKeys() {
  document.addEventListener("pointerdown", () => (tabbed = false), true);
  document.addEventListener("keydown", runCommand, true);
}
