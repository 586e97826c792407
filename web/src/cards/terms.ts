/** A card's terms take the colour of their marks in the picture, and light those up when they are pointed at. */

import { readSwatch } from "../controls/Icon.tsx";
import type { Show } from "../messages.ts";
import { litLayer } from "../state/layers.ts";

export function colourTerms(within: Element | null, { panels, curves }: Show) {
  const layers = [...panels, ...curves].flatMap((panel) => panel.layers);
  for (const [index, term] of termsIn(within).entries()) {
    const { colour } = readSwatch(layers.find(({ name }) => name === term.dataset.layer)?.swatch ?? "");
    term.style.color = colour ? `var(--${colour}-text, var(--${colour}))` : "";
    // All the terms are one stop for Tab, so that the question is near.
    term.tabIndex = index ? -1 : 0;
  }
}

function termsIn(within: Element | null): HTMLElement[] {
  return [...within?.querySelectorAll<HTMLElement>("[data-layer]") ?? []];
}

/** The arrow keys go from term to term. */
function walk(event: KeyboardEvent) {
  const terms = termsIn((event.target as Element).closest(".board"));
  const [at, by] = [terms.indexOf(event.target as HTMLElement), { ArrowRight: 1, ArrowLeft: -1 }[event.key]];
  if (at >= 0 && by) terms.at((at + by) % terms.length)?.focus();
}

function light({ target }: Event) {
  litLayer.value = (target as Element).closest("[data-layer]")?.getAttribute("data-layer") ?? "";
}

const dim = () => (litLayer.value = "");

/** A tap counts as a move of the mouse. Words that appear under a resting mouse do not. */
export const TERM_HANDLERS = {
  onMouseMove: light,
  onFocusIn: light,
  onMouseLeave: dim,
  onFocusOut: dim,
  onKeyDown: walk,
};
