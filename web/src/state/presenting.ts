/** Presenting: the board alone on the screen, locked against stray clicks. */

import { batch, signal } from "@preact/signals";
import { createRef } from "preact";
import { client } from "./session.ts";
import { editingLocked } from "./tools.ts";

const AWAKE_MS = 3000;

export const board = createRef<HTMLDivElement>();
export const presenting = signal(false);
/** A lecture hides its controls until the pointer moves. */
export const awake = signal(false);
let resting: ReturnType<typeof setTimeout> | undefined;

export function setPresenting(on: boolean) {
  if (on === presenting.value) return;
  batch(() => {
    presenting.value = on;
    awake.value = false;
    lockEditing(on);
  });
  if (on) fillScreen();
  else if (document.fullscreenElement) document.exitFullscreen();
  board.current?.focus();
}

/**
 * The board fills the window, and the whole document the screen: a change of page moves the board, and an element that
 * is moved loses the full screen. Where a page may not have it, as on a phone or in a frame, the window must do.
 */
export function fillScreen() {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function lockEditing(locked: boolean) {
  editingLocked.value = locked;
  client.warn("");
}

export function wake() {
  if (!presenting.value) return;
  awake.value = true;
  clearTimeout(resting);
  resting = setTimeout(() => (awake.value = false), AWAKE_MS);
}
