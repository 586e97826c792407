import { backward, onward } from "../cards/navigation.ts";
import { player, playing } from "../state/playback.ts";
import { guided, locked, show } from "../state/screen.ts";
import { sendGesture } from "../state/tools.ts";
import type { Command } from "./command.ts";

const enabled = () => !locked.value;

export const start: Command = { label: "start", icon: "start", keys: ["Home"], enabled, run: () => player.go(0) };
export const end: Command = { label: "end", icon: "end", keys: ["End"], enabled, run: () => player.go(player.steps) };
export const step: Command = { label: "step", icon: "step", run: () => player.forward() };
export const back: Command = { label: "back", icon: "back", run: () => player.back() };
export const pause: Command = { label: "pause", keys: [" "], enabled: () => playing.value, run: () => player.pause() };
export const play: Command = {
  label: "play",
  keys: [" "],
  enabled: () => enabled() && !playing.value,
  run: () => player.play(),
};

/** On a card, the arrows go on past the ends of its run. */
export const right: Command = { ...step, keys: ["ArrowRight"], run: () => (guided.value ? onward() : step.run()) };
export const left: Command = { ...back, keys: ["ArrowLeft"], run: () => (guided.value ? backward() : back.run()) };

/** A presenter's clicker. Where a page has buttons to turn it, the clicker presses those. */
const press = (name: string, otherwise: () => void) => () =>
  show.value?.controls.some((control) => control.name === name) ? sendGesture(name) : otherwise();
export const clickOn: Command = { label: "onward", keys: ["PageDown"], run: press("next", () => onward()) };
export const clickBack: Command = { label: "back", keys: ["PageUp"], run: press("previous", () => backward()) };
