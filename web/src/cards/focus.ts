/** Where the focus goes when a card is turned, and when what had it goes away. It is never left on the page. */

import { inNextFrame } from "../state/frame.ts";
import { played, step } from "../state/playback.ts";
import { board } from "../state/presenting.ts";
import { dialog, pictured, visit } from "../state/screen.ts";
import { whenChanged } from "../state/watch.ts";

/** What last had the focus on the board, and then all that was around it. */
let holders: HTMLElement[] = [];
let awaitsCard = false;

/** What is no control takes the focus without a ring, as a place from which Tab goes on. */
export function restOn(element?: HTMLElement | null) {
  if (element && !element.hasAttribute("tabindex") && element.tabIndex < 0) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }
  element?.focus({ preventScroll: true });
}

export function focusNextCard() {
  awaitsCard = true;
}

function focusCard() {
  const start = board.current?.querySelector<HTMLElement>(".reading > :not([hidden]), [data-testid=card] h1");
  awaitsCard = false;
  // Between two pages the board is in neither, and cannot take the focus until it is rescued.
  if (start) holders = [start, ...holders];
  restOn(start);
}

/** A host calls it too, when it has moved the board. */
export function rescueFocus() {
  const active = document.activeElement;
  if (!document.hasFocus()) return; // The person has left an embedded board for the page around it.
  if (active !== document.body && !active?.matches(":disabled")) return;
  restOn(holders.find((element) => element.checkVisibility() && !element.matches(":disabled, [inert], [inert] *")));
}

/** A browser takes the focus from what is hidden only once it has drawn the frame. */
export function rescueFocusSoon() {
  if (holders.length) inNextFrame("paint", () => setTimeout(rescueFocus));
}

export function keepFocus() {
  document.addEventListener("focusin", (event) => {
    holders = event.composedPath().filter((each) => each instanceof HTMLElement && board.current?.contains(each)) as [];
  });
  document.addEventListener("pointerdown", () => (holders = []), true);
  document.addEventListener("keyup", rescueFocusSoon);
  whenChanged([pictured, step, played, dialog], rescueFocusSoon);
  whenChanged([visit], () => awaitsCard && inNextFrame("paint", focusCard));
}
