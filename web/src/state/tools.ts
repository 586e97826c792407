/** What a press on the plane does. */

import { computed, effect, signal } from "@preact/signals";
import { onArrival, player } from "./playback.ts";
import { rows } from "./points.ts";
import { editing, show, visit } from "./screen.ts";
import { client, preference } from "./session.ts";
import { whenChanged } from "./watch.ts";

export const TOOLS = ["pick", "red", "green", "erase", "ask"] as const;
export type Tool = (typeof TOOLS)[number];

export const chosenTool = signal<Tool>("red");
/** While presenting, so that pointing adds no point. */
export const editingLocked = signal(false);
export const wholeNumbers = preference("whole");

const canPick = computed(() => Boolean(show.value?.picking));
export const canEdit = computed(() => Boolean(editing.value) && !editingLocked.value);
export const tools = computed(() =>
  TOOLS.filter((tool) => canEdit.value && (tool !== "pick" || canPick.value) && (tool !== "ask" || show.value?.asking))
);
/** The tool in force: none where the points cannot be edited, unless they can be picked. */
export const tool = computed(() => (canEdit.value ? chosenTool.value : canPick.value ? "pick" : null));

const usualTool = computed(() => (canPick.value ? "pick" : "red"));
whenChanged([visit, usualTool], () => (chosenTool.value = usualTool.value));

effect(function dropAUselessTool() {
  if (chosenTool.value === "erase" && !rows.value.length) chosenTool.value = "red";
  if (chosenTool.value === "ask" && !show.value?.asking) chosenTool.value = usualTool.value;
});

/** All the gestures of one drag, or one spell of typing, have the same `drag`. */
export type SendGesture = (name: string, details?: { spot?: number[]; words?: string[] }, drag?: object) => void;

/** Tell Python of a gesture that is not an edit of the points. */
export const sendGesture: SendGesture = (name, details, drag) => {
  onArrival.pickedAt = name === "pick" ? player.step : undefined;
  client.do({ kind: "gesture", name, step: player.step, ...details }, drag);
};
