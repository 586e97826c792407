import { computed, signal } from "@preact/signals";
import { chosenLayers, litLayer } from "../state/layers.ts";
import { rows } from "../state/points.ts";
import { visit } from "../state/screen.ts";
import { pageName, theme } from "../state/session.ts";
import { whenChanged } from "../state/watch.ts";
import type { Look, Plot } from "./plot.ts";

/** The stage's charts, by their places. */
export const plots: Record<number, Plot> = {};
/** The point that is being pointed at, or −1. */
export const pointed = signal(-1);

export const look = computed((): Look => ({
  theme: theme.value,
  chosenLayers: chosenLayers.value,
  litLayer: litLayer.value,
  rows: rows.value,
  pointed: pointed.value,
  projected: pageName.value === "lecture",
}));

whenChanged([visit], () => {
  pointed.value = -1;
  for (const plot of Object.values(plots)) plot.camera = undefined;
});
