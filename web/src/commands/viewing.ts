import { layers } from "../classroom/hosting.ts";
import { labelled, toggleLayer } from "../state/layers.ts";
import { player } from "../state/playback.ts";
import { lockEditing, presenting, setPresenting } from "../state/presenting.ts";
import { dialog, guided } from "../state/screen.ts";
import { editingLocked } from "../state/tools.ts";
import type { Command } from "./command.ts";

export const present: Command = {
  label: "present",
  icon: "present",
  keys: ["f"],
  run: () => setPresenting(!presenting.value),
};

export const stopPresenting: Command = { label: "leave", icon: "close", run: () => setPresenting(false) };

export const lock: Command = {
  label: "lock",
  keys: ["l"],
  enabled: () => presenting.value,
  run: () => lockEditing(!editingLocked.value),
};

export const hideFuture: Command = {
  label: "hideFuture",
  keys: ["h"],
  enabled: () => !guided.value,
  run: () => player.hideFuture(!player.futureHidden),
};

export const switchLayer: Command = {
  label: "layers",
  keys: [..."123456789"],
  enabled: () => !guided.value,
  run(digit) {
    const layer = labelled(layers.value)[Number(digit) - 1];
    if (layer) toggleLayer(layer);
  },
};

export const listKeys: Command = { label: "keys", keys: ["?"], run: () => (dialog.value = "keys") };
