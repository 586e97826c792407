/** The page's one player: its signals, where a new answer puts it, and the steps that it needs from Python. */

import { computed, effect, signal } from "@preact/signals";
import type { News } from "../engine/client.ts";
import type { ViewAnswer } from "../messages.ts";
import type { View } from "../storage/work.ts";
import { inNextFrame } from "./frame.ts";
import { chosenLayers } from "./layers.ts";
import { type Moment, type Pace, Player } from "./player.ts";
import { card, guided, locked, pictured, show } from "./screen.ts";
import { caughtUp, client, preference, settled } from "./session.ts";
import { watcher } from "./watch.ts";

/** A run on a card is an illustration, and should not keep the reader waiting, least of all for an answer. */
const WATCHABLE_MS = { answer: 8_000, card: 20_000, elsewhere: 45_000 };

const { changed, watch } = watcher();
export const wantsHolds = preference("hold");
const chosenSpeed = preference("speed");

const pace = computed((): Pace => {
  const layers = show.value?.panels.flatMap((panel) => panel.layers) ?? [];
  const hasBeats = layers.some(({ traces }) => traces[0]?.timing === "lead");
  return {
    chosenSpeed: chosenSpeed.value,
    watchableMs: WATCHABLE_MS[card.value?.question ? "answer" : guided.value ? "card" : "elsewhere"],
    holds: hasBeats && Boolean(card.value || wantsHolds.value),
    slides: layers.some(({ traces }) => traces.some(({ plotly }) => "flight" in plotly)),
  };
});

export const player = new Player(() => pace.value, changed);
export const playing = watch(() => player.playing);
export const moving = watch(() => player.moving);
export const fast = watch(() => player.fast);
export const held = watch(() => player.held);
export const atEnd = watch(() => player.atEnd);
export const speed = watch(() => player.speed);
export const futureHidden = watch(() => player.futureHidden);
export const position = watch(() => ({ step: player.step, first: player.first, last: player.lastKnown }));
export const lastKnown = watch(() => player.lastKnown);
export const length = watch(() => player.length);
const move = watch(() => player.move);
const slide = watch(() => player.slide);

/** The step on show. A long run comes a window at a time, and until the right one is here the nearest step stands in. */
export const step = watch(() => {
  const [first, last] = show.value?.window ?? [0, 0];
  return Math.min(player.steps, Math.max(first && first + 1, Math.min(last, player.step)));
});
export const played = computed(() => atEnd.value && move.value === 1);
/** A curve that was drawn ahead of the run would give a prediction away. */
const curvesGrow = computed(() => Boolean(card.value?.question?.prediction) && !played.value);
export const moment = computed((): Moment => ({
  step: step.value,
  move: move.value,
  slide: slide.value,
  futureHidden: futureHidden.value,
  curvesGrow: curvesGrow.value,
}));
/** The last step whose update has been made. */
export const completedStep = computed(() => (move.value < 1 ? step.value - 1 : step.value));

/** Whether Play is the screen's one filled button. On a card that passes to Next once the run has been seen. */
export const urgesPlay = computed(() =>
  !card.value || (!locked.value && length.value > 0 && !played.value && !show.value?.still)
);

/** What the person has asked of the run that is on its way. */
export const onArrival: { openAt?: "start" | "end"; pickedAt?: number; playIfAnswered?: boolean } = {};

/** Where the way of looking at this activity is kept. */
const memory = signal<{ view: View; part: string } | null>(null);

/**
 * Where the person was, while the points allow no such place: there is no run, or one that finds no line to end on.
 * They wait at the start, and go back there when they can, unless they have moved on.
 */
let interrupted: { place: number | null } | null = null;

/** Whether new points have taken away the line that the person was following. */
export function losesLine({ show, card }: ViewAnswer, before: ViewAnswer | null, { entered }: News): boolean {
  const hadLine = before && !before.show.guide?.obstacle && before.show.title === show.title;
  return Boolean(show.guide?.obstacle && hadLine && !card && !entered && player.place === null && player.steps);
}

export function interrupt() {
  interrupted = { place: player.place };
  player.go(0);
}

export function placePlayer(answer: ViewAnswer, before: ViewAnswer | null, { entered, replaced }: News) {
  const { show, card } = answer;
  const [first, last] = card?.steps ?? [0, show.steps];
  if (entered || !player.atStart || player.moving) interrupted = null;
  const place = interrupted ? interrupted.place : player.place;
  const mustWait = !last || (interrupted && place === null && show.guide?.obstacle);
  player.load(first, last, Boolean(entered || replaced));
  if (answer.heavy) memory.value = null;
  else if (entered) recall(answer);
  else if (mustWait) player.go(0);
  else if (interrupted) player.open(place);
  // A step means nothing in another kind of run, but the end does.
  else if (before?.show.counting !== show.counting) player.open(show.guide && place === null ? null : show.opens_at);
  if (!entered && !answer.heavy) interrupted = mustWait ? { place } : null;

  if (onArrival.pickedAt !== undefined && caughtUp.value) {
    // Where a pick has made the next update, play it.
    if (show.steps === onArrival.pickedAt + 1 && !client.notice) player.go(show.steps, 0);
    onArrival.pickedAt = undefined;
  }

  const isOpen = card?.question?.done === false;
  const toStart = () => (card?.opensOnMistake ? player.hold(first + 1) : player.go(0));
  // A reply speaks of the run's end. A lecture's card, which has its own steps, is played again for the class.
  const openAt = card?.question?.done && !card.steps && onArrival.openAt ? "end" : onArrival.openAt;
  if (isOpen || (entered && openAt === "start")) toStart();
  else if (entered && openAt === "end") player.go(last);
  else if (!entered && before?.card?.question?.done === false && onArrival.playIfAnswered) player.play();
  if (entered) onArrival.openAt = undefined;
  if (entered || !isOpen) onArrival.playIfAnswered = false;
}

/** Look at an activity as the person last did. */
function recall({ activity, address, show }: ViewAnswer) {
  const [view, part] = [client.work.view(activity), address.part ?? ""];
  const last = view.steps[part];
  memory.value = { view, part };
  chosenLayers.value = view.layers;
  player.futureHidden = view.hideFuture;
  player.open(show.opens_at);
  if (!show.steps) interrupted = { place: last ? last.step : show.opens_at };
  else if (last && (last.counting ?? show.counting) === show.counting) {
    player.go(last.step ?? (view.hideFuture ? 0 : show.steps));
  }
}

const place = watch(() => player.place);

effect(function remember() {
  if (!memory.value) return;
  const { view, part } = memory.value;
  view.steps[part] = {
    step: interrupted && !length.value ? interrupted.place : place.value,
    counting: show.value?.counting,
  };
  view.layers = chosenLayers.value;
  view.hideFuture = futureHidden.value;
  view.points = pictured.value?.trainedOn;
  if (!playing.value) client.saveSoon(); // Saving would cost a playing run a frame.
});

function advance() {
  if (!show.value) return;
  const [, last] = show.value.window;
  player.tick(last);
  const spent = player.playing && step.value === last && last < player.steps;
  if ((step.value !== player.step || spent) && client.settled) {
    client.refresh({ brief: false, at: player.step + Number(spent) });
  }
  if (player.moving) client.fetchRest();
}

effect(function keepAdvancing() {
  const isAhead = position.value.step !== step.value && settled.value;
  if (moving.value || isAhead) inNextFrame("advance", advance);
});
