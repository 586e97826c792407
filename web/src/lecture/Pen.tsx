/** Drawing over a card: a teacher's ink and spotlight, and a line or picked points as an answer. */

import { computed, signal } from "@preact/signals";
import { FORMS } from "../cards/forms/index.ts";
import { inClass, ownVote, respond, togglePoint, votingOpen } from "../classroom/student.ts";
import { classes } from "../controls/classes.ts";
import type { CardSettings } from "../messages.ts";
import { onHandles } from "../plot/gestures.ts";
import { plots } from "../plot/look.ts";
import { completedStep } from "../state/playback.ts";
import { card, locked, show, visit } from "../state/screen.ts";
import { editingLocked } from "../state/tools.ts";
import { whenChanged } from "../state/watch.ts";
import { t } from "../text/labels.ts";
import { currentCard, editCard, lecturing, shownCard } from "./lecture.ts";

/** All places here are in thousandths of a picture, from its top left. */
const SIDE = 1000;
/** In place of a picture's number, for ink that begins anywhere else. */
export const WHOLE_SLIDE = -1;
/** What has its own use for the pointer. */
const CONTROL = "a, button, input, select, label, .scroller, .chart";
const [DRAG_STARTS, REACH, SHORTEST_LINE, INK_STEP] = [10, 60, 40, 4];

const press = signal<{ picture: number; box: DOMRect; path: number[][]; dragged: boolean } | null>(null);
/** The point in the spotlight, or −1. */
const spotlit = signal(-1);
const places = computed(() => show.value?.spots?.shares.map((shares) => shares.map((share) => share * SIDE)) ?? []);
const answerPen = computed(() => FORMS[card.value?.question?.form ?? ""].pen);

export const penMode = computed(() => {
  if (inClass.value) return votingOpen.value ? answerPen.value : undefined;
  if (!lecturing.value) return undefined;
  return editingLocked.value ? "ink" : answerPen.value === "line" && locked.value ? "line" : undefined;
});

whenChanged([visit], () => (spotlit.value = -1));

/** A wide picture shows more than its own box, so a place may lie well outside that. */
function placeOf({ clientX, clientY }: PointerEvent, { left, top, width, height }: DOMRect): number[] {
  const shares = [(clientX - left) / width, (clientY - top) / height];
  return shares.map((share) => Math.round(SIDE * Math.max(-2, Math.min(3, share))));
}

function apart(one: number[], other: number[]): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

function nearest(place: number[]): number {
  const distances = places.value.map((other) => apart(place, other));
  return Math.min(...distances) <= REACH ? distances.indexOf(Math.min(...distances)) : -1;
}

/** For the element that holds the pictures, which in a lecture is the slide. */
export const PEN_HANDLERS = {
  onPointerDown(event: PointerEvent) {
    const picture = Object.values(plots).findIndex(({ surface }) => surface === event.target);
    const isFree = picture !== WHOLE_SLIDE || !(event.target as Element).closest(CONTROL);
    const isAllowed = penMode.value === "ink" ? isFree : penMode.value && picture === 0;
    if (!isAllowed || onHandles.has(event) || event.button || !event.isPrimary) return;
    const surface = plots[picture]?.surface ?? (event.currentTarget as Element);
    const box = plots[picture]?.box ?? surface.getBoundingClientRect();
    surface.setPointerCapture(event.pointerId);
    press.value = { picture, box, path: [placeOf(event, box)], dragged: false };
  },

  onPointerMove(event: PointerEvent) {
    if (!press.value || !event.isPrimary) return;
    const { box, path, dragged } = press.value;
    const place = placeOf(event, box);
    if (apart(place, path[path.length - 1]) < INK_STEP) return;
    press.value = { ...press.value, path: [...path, place], dragged: dragged || apart(place, path[0]) > DRAG_STARTS };
  },

  onPointerUp({ isPrimary }: PointerEvent) {
    if (!press.value || !isPrimary) return;
    const [{ picture, path, dragged }, mode] = [press.value, penMode.value];
    const [from, to, point] = [path[0], path[path.length - 1], dragged || picture ? -1 : nearest(path[0])];
    press.value = null;
    if (mode === "line" && apart(from, to) >= SHORTEST_LINE) {
      respond("draw", { spot: [...from, ...to].map((value) => value / SIDE) });
    } else if (mode === "points") togglePoint(point);
    else if (mode === "ink" && dragged) {
      editCard({ ink: [...(currentCard.value.ink ?? []), [picture, ...path.flat()]] });
    } else if (mode === "ink" && !show.value?.picking) spotlit.value = point === spotlit.value ? -1 : point;
  },

  onPointerCancel: () => (press.value = null),
};

/** A stroke, drawn on far past the picture's edges. */
function extended([x1, y1, x2, y2]: number[]): number[] {
  return [-SIDE / DRAG_STARTS, SIDE / DRAG_STARTS].flatMap((far) => [x1 + far * (x2 - x1), y1 + far * (y2 - y1)]);
}

export function inkOn({ ink = [] }: CardSettings, picture: number): number[][] {
  return ink.filter(([own]) => own === picture).map((stroke) => stroke.slice(1));
}

export function Strokes({ strokes }: { strokes: number[][] }) {
  return (
    <svg viewBox={`0 0 ${SIDE} ${SIDE}`} preserveAspectRatio="none" aria-hidden="true">
      {strokes.map((stroke, index) => <polyline key={index} points={stroke.join(" ")} />)}
    </svg>
  );
}

export function Ink({ picture }: { picture: number }) {
  const strokes = lecturing.value ? inkOn(shownCard.value, picture) : [];
  const path = press.value?.dragged && press.value.picture === picture ? press.value.path : null;
  const vote = picture === 0 ? ownVote.value : null;
  if (path) strokes.push(penMode.value === "ink" ? path.flat() : extended([...path[0], ...path[path.length - 1]]));
  else if (vote && answerPen.value === "line") strokes.push(extended(vote.map((share) => share * SIDE)));

  const spotlight = picture === 0 && spotlit.value >= 0 ? [spotlit.value] : [];
  const ringed = (answerPen.value === "points" && vote) || spotlight;
  const score = spotlight.length ? show.value?.spots?.scores?.at(completedStep.value)[spotlit.value] : undefined;
  if (!strokes.length && !ringed.length) return null;
  return (
    <div class="overlay">
      <Strokes strokes={strokes} />
      {places.value.filter((_, point) => ringed.includes(point)).map(([x, y], index) => (
        <div
          key={index}
          class={classes({ ring: true, left: x > SIDE / 2 })}
          style={{ left: `${x / 10}%`, top: `${y / 10}%` }}
        >
          {score !== undefined && <b data-testid="spotlight">{t("score", { score })}</b>}
        </div>
      ))}
    </div>
  );
}
