/** What a press on the plane does. */

import { computed, effect, signal } from "@preact/signals";
import { onArrival, player } from "./playback.ts";
import { rows } from "./points.ts";
import { editing, show, visit } from "./screen.ts";
import { client, preference } from "./session.ts";
import { whenChanged } from "./watch.ts";

/** A number is the label of one of Python's brushes. */
export type Tool = "pick" | "erase" | "ask" | number;
const FIRST_BRUSH = 1;

export const chosenTool = signal<Tool>(FIRST_BRUSH);
/** While presenting, so that pointing adds no point. */
export const editingLocked = signal(false);
export const wholeNumbers = preference("whole");

const canPick = computed(() => Boolean(show.value?.picking));
export const canEdit = computed(() => Boolean(editing.value) && !editingLocked.value);
export const brushes = computed(() => editing.value?.brushes ?? []);
export const tools = computed(() => {
  const all: Tool[] = canEdit.value ? ["pick", ...brushes.value.map(({ label }) => label), "erase", "ask"] : [];
  return all.filter((tool) => (tool !== "pick" || canPick.value) && (tool !== "ask" || show.value?.asking));
});
/** The tool in force: none where the points cannot be edited, unless they can be picked. */
export const tool = computed(() => (canEdit.value ? chosenTool.value : canPick.value ? "pick" : null));

const usualTool = computed(() => (canPick.value ? "pick" : FIRST_BRUSH));
whenChanged([visit, usualTool], () => (chosenTool.value = usualTool.value));

effect(function dropAUselessTool() {
  if (chosenTool.value === "erase" && !rows.value.length) chosenTool.value = FIRST_BRUSH;
  const isGone = chosenTool.value === "ask"
    ? !show.value?.asking
    : canEdit.value && !tools.value.includes(chosenTool.value);
  if (isGone) chosenTool.value = usualTool.value;
});

/** All the gestures of one drag, or one spell of typing, have the same `drag`. */
export type SendGesture = (name: string, details?: { spot?: number[]; words?: string[] }, drag?: object) => void;

/** Tell Python of a gesture that is not an edit of the points. */
export const sendGesture: SendGesture = (name, details, drag) => {
  onArrival.pickedAt = name === "pick" ? player.step : undefined;
  client.do({ kind: "gesture", name, step: player.step, ...details }, drag);
};
