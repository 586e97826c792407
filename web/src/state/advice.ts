/** The board's own word on what to do next. */

import { effect, signal } from "@preact/signals";
import { atEnd, moving } from "./playback.ts";
import { caughtUp } from "./session.ts";

export const advice = signal<"replay" | "displaced" | null>(null);

effect(function dropStaleAdvice() {
  const isStale = advice.value === "displaced" ? !caughtUp.value : !atEnd.value;
  if (isStale || moving.value) advice.value = null;
});
