/** A card's terms take the colour of their marks in the picture, and light those up when they are pointed at. */

import { readSwatch } from "../controls/Icon.tsx";
import type { Show } from "../messages.ts";
import { litLayer } from "../state/layers.ts";

export function colourTerms(within: Element | null, { panels, curves }: Show) {
  const layers = [...panels, ...curves].flatMap((panel) => panel.layers);
  for (const term of within?.querySelectorAll<HTMLElement>("[data-layer]") ?? []) {
    const { colour } = readSwatch(layers.find(({ name }) => name === term.dataset.layer)?.swatch ?? "");
    term.style.color = colour ? `var(--${colour}-text, var(--${colour}))` : "";
    term.tabIndex = 0;
  }
}

function light({ target }: Event) {
  litLayer.value = (target as Element).closest("[data-layer]")?.getAttribute("data-layer") ?? "";
}

const dim = () => (litLayer.value = "");

/** A tap counts as a move of the mouse. Words that appear under a resting mouse do not. */
export const TERM_HANDLERS = { onMouseMove: light, onFocusIn: light, onMouseLeave: dim, onFocusOut: dim };
