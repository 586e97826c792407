/** Run: from the editor to the sandbox, from there to the engine, and then on to the board. */

import { effect, signal } from "@preact/signals";
import type { GestureAction } from "../messages.ts";
import { wasCutOff } from "../sandbox/outcomes.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { player } from "../state/playback.ts";
import { card, show, visit } from "../state/screen.ts";
import { cancelled, client, settled } from "../state/session.ts";

/** "unloaded" is when Python could not be loaded. */
export const phase = signal<"" | "loading" | "running" | "unloaded">("");

let sandbox: Sandbox | undefined;
let isWarm = false;
/** Only the last press counts. */
let presses = 0;

async function python(): Promise<Sandbox> {
  await (sandbox ??= new Sandbox()).warm();
  isWarm = true;
  return sandbox;
}

/** It runs no code. If it fails, Run tries again, and says so. */
export function warmUp() {
  python().catch(() => {});
}

export function abandonRun() {
  presses++;
  phase.value = "";
}

export async function run(code: string) {
  const [press, visited] = [++presses, visit.peek()];
  const isWanted = () => press === presses && visited === visit.peek();
  phase.value = isWarm ? "running" : "loading";
  try {
    const [ready] = await Promise.all([python(), engineAnswered()]);
    const coding = card.peek()?.question?.coding;
    if (!isWanted() || !coding) return;
    phase.value = "running";
    const outcomes = await ready.run(code, coding.calls);
    if (wasCutOff(outcomes)) {
      isWarm = false;
      warmUp();
    }
    if (isWanted()) await tellAndShow("run", [coding.key, code, JSON.stringify(outcomes)]);
    if (isWanted()) phase.value = "";
  } catch (cause) {
    console.warn("Python could not be loaded.", cause);
    isWarm = false;
    if (isWanted()) phase.value = "unloaded";
  }
}

/** A right run plays from its start, and a wrong one opens where it went wrong. */
export async function tellAndShow(name: string, words?: string[]) {
  const visited = visit.peek();
  player.go(0);
  tell(name, words);
  await engineAnswered();
  const { opens_at, steps = 0 } = show.peek() ?? {};
  if (visited !== visit.peek() || !steps) return;
  player.go(opens_at ?? 0);
  if (!opens_at) player.play();
}

/** The gesture joins the present version, so that Undo is still about the points. */
export function tell(name: string, words?: string[]) {
  const { history } = client;
  const gesture: GestureAction = { kind: "gesture", name, step: 0, words };
  history.present = { state: history.present.state, actions: [...history.present.actions, gesture] };
  [history.touched, history.changed] = [true, Date.now()];
  client.update();
}

function engineAnswered(): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  return promise.finally(effect(() => void ((settled.value || cancelled.value) && resolve())));
}
