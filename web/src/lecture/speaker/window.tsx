/** The speaker's window. It has no code of its own: this tab draws in it, so it needs no network and is never behind. */

import { signal } from "@preact/signals";
import { render } from "preact";
import { isEnabled } from "../../commands/command.ts";
import { clickBack, clickOn, left, pause, play, right } from "../../commands/playing.ts";
import { background } from "../../state/background.ts";
import { drawNow } from "../../state/frame.ts";
import { t } from "../../text/labels.ts";
import { copyStyles } from "../slides/Thumbnail.tsx";
import { Speaker } from "./Speaker.tsx";

export const speakerWindow = signal<Window | null>(null);

function steer(event: KeyboardEvent) {
  const [{ key }, target] = [event, event.target as Element];
  const commands = [clickOn, clickBack, right, left, play, pause].filter(({ keys }) => keys?.includes(key));
  const isItsOwn = !key.startsWith("Page") && target.matches(key === " " ? "textarea, button" : "textarea");
  if (!commands.length || isItsOwn || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  commands.find(isEnabled)?.run(key);
}

export function openSpeakerWindow() {
  if (speakerWindow.value) return speakerWindow.value.focus();
  const opened = open("", "", "popup, width=1000, height=620");
  if (!opened) return void (background.problem.value = t("windowBlocked"));
  // A blank window is in quirks mode until it is given a doctype.
  opened.document.write("<!doctype html><body style='margin: 0'>");
  opened.document.close();
  const { head, body } = opened.document;
  const fonts = [...document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")]
    .map(({ rel, href }) => Object.assign(document.createElement("link"), { rel, href }));
  head.append(...fonts, ...copyStyles());
  opened.document.title = t("speakerNotes");
  render(<Speaker />, body);
  opened.addEventListener("keydown", steer);
  // This tab gets no frames while that window covers it.
  for (const input of ["keyup", "click", "input"]) opened.addEventListener(input, drawNow);
  opened.addEventListener("pagehide", closeSpeakerWindow);
  addEventListener("pagehide", closeSpeakerWindow);
  speakerWindow.value = opened;
}

export function closeSpeakerWindow() {
  const opened = speakerWindow.peek();
  if (!opened) return;
  speakerWindow.value = null;
  render(null, opened.document.body);
  opened.close();
}
