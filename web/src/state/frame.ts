/** One pass for each frame of the screen: the run advances, then components render, then charts are painted. */

import { signal } from "@preact/signals";
import { options } from "preact";
import { client } from "./session.ts";

const due = { advance: new Set<() => void>(), render: new Set<() => void>(), paint: new Set<() => void>() };
let requested = false;

/** While a pointer drags, answers come as fast as frames. What stands beside the picture follows only this often. */
export const DRAG_PAUSE_MS = 300;
export const dragging = signal(false);

export function inNextFrame(phase: keyof typeof due, job: () => void) {
  due[phase].add(job);
  if (requested) return;
  requested = true;
  // The host sends a request in a task of its own. Waiting for that lets Python work while the browser paints.
  if (client.settled) requestAnimationFrame(runFrame);
  else setTimeout(() => requestAnimationFrame(runFrame));
}

function runFrame() {
  Object.values(due).forEach(run);
  requested = Object.values(due).some((jobs) => jobs.size);
  if (requested) requestAnimationFrame(runFrame);
}

function run(jobs: Set<() => void>) {
  const now = [...jobs];
  jobs.clear();
  for (const job of now) {
    try {
      job();
    } catch (error) {
      reportError(error); // A chart that fails must not stop the board.
    }
  }
}

export function renderInFrames() {
  options.debounceRendering = (render) => inNextFrame("render", render);
  // On a slow machine the next input can come before the next frame. Its handler must not act on old values.
  for (const input of ["pointerdown", "keydown", "beforeinput"]) addEventListener(input, () => run(due.render), true);
  for (const input of ["click", "input", "change"]) addEventListener(input, showEffect);
  for (const input of ["pointermove", "pointerup", "pointercancel"] as const) {
    addEventListener(input, ({ buttons }) => (dragging.value = input === "pointermove" && buttons > 0), true);
  }
}

/** What a control has done shows at once. A box or a drop-down has done nothing before its `change`. */
function showEffect({ type, target }: Event) {
  const isEarly = type !== "change" && (target as Element).matches?.(".surface, select, [type=checkbox], [type=radio]");
  if (!isEarly) drawNow();
}

/** What is drawn before the next frame begins is in that frame. In a drag, the next move would have it drawn twice. */
export function drawNow() {
  if (!dragging.peek()) [due.render, due.paint].forEach(run);
}
