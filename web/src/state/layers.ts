/** Which of the picture's layers are on show. */

import { signal } from "@preact/signals";
import type { Layer } from "../messages.ts";
import { futureHidden } from "./playback.ts";

/** What the person chose in this activity, by the layer's name. */
export const chosenLayers = signal<Record<string, boolean>>({});
/** The layer whose term is being pointed at in a card's words. */
export const litLayer = signal("");

export function isShown(layer: Layer, chosen = chosenLayers.value): boolean {
  return (chosen[layer.name] ?? layer.shown) && !(layer.tells_ending && futureHidden.value);
}

export function toggleLayer(layer: Layer) {
  chosenLayers.value = { ...chosenLayers.value, [layer.name]: !isShown(layer) };
}

/** Each layer that has a label, once. Only the first nine have a key, so those that go without saying come last. */
export function labelled(layers: Layer[]): Layer[] {
  const byName = new Map(layers.filter(({ label }) => label).map((layer) => [layer.name, layer]));
  return [...byName.values()].sort((a, b) => Number(a.quiet) - Number(b.quiet));
}
