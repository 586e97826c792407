/** The ways out while presenting: Escape closes what is on top, and at last ends the presenting. */

import { codeShown } from "../classroom/hosting.ts";
import { lecturing } from "../lecture/lecture.ts";
import { fillScreen, presenting, setPresenting, wake } from "../state/presenting.ts";
import { dialog } from "../state/screen.ts";

const SAME_PRESS_MS = 400;

/** When Escape last closed something, and whether that cost the full screen. */
let [closedAt, lostScreen] = [-Infinity, false];

/** One press may be heard twice, as a key and as the end of the full screen. */
function escape() {
  if (dialog.value || codeShown.value) closedAt = performance.now();
  [dialog.value, codeShown.value] = [null, false];
  if (performance.now() > closedAt + SAME_PRESS_MS) setPresenting(false);
  else lostScreen = !document.fullscreenElement;
}

function onKey(event: KeyboardEvent) {
  if (event.key === "Escape" && (presenting.value || lecturing.value)) escape();
  if (event.key === "Tab") wake();
  if (!presenting.value || !event.key.startsWith("Page")) return;
  // A clicker has no other key with which to close a dialog, or to fill the screen again afterwards.
  if (lostScreen) fillScreen();
  lostScreen = false;
  if (!dialog.value) return;
  escape();
  event.preventDefault();
  event.stopPropagation();
}

export function listenWhilePresenting() {
  // The browser takes Escape for itself, and says only that the full screen is over.
  document.addEventListener("fullscreenchange", () => !document.fullscreenElement && presenting.value && escape());
  addEventListener("keydown", onKey, true);
  addEventListener("pointermove", wake);
  addEventListener("pointerdown", wake);
}
