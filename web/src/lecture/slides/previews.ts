/** A thumbnail of each card, and how its words fit. They are made one at a time, when nothing else is going on. */

import { computed, effect, signal } from "@preact/signals";
import { isTeaching } from "../../classroom/hosting.ts";
import type { LectureCard } from "../../messages.ts";
import { moving } from "../../state/playback.ts";
import { theme } from "../../state/session.ts";
import { unfetched } from "../fetching.ts";
import { imageAddresses } from "../images.ts";
import { about, awaitsCard, library, recordings, watchLibrary } from "../lecture.ts";
import { type DrawnStill, drawStill } from "./stills.tsx";

/** The gap between two, in which the page can answer the person. */
const PAUSE_MS = 40;

/** `key` is all that it was made from. */
export type Preview = Partial<DrawnStill> & { key: string };

/** By the cards' ids. An edited card keeps its old one until the new one is made. */
export const previews = signal(new Map<string, Preview>());

const isPolled = (card: LectureCard) => isTeaching.value && recordings.asks(card);

function keyOf(card: LectureCard): string {
  const image = card.image && imageAddresses.value[card.image];
  return [recordings.key(card), theme.value, about.value?.language, image, isPolled(card)].join();
}

/** The cards from the one on show come first. */
const due = watchLibrary(() => {
  const { cards } = library.current;
  const isDue = (card: LectureCard) =>
    recordings.known.get(recordings.key(card)) && previews.value.get(card.id)?.key !== keyOf(card);
  return [...cards.slice(library.index), ...cards].find(isDue);
});

export const areMeasured = computed(() => !unfetched.value && !due.value);

function makePreview(card: LectureCard) {
  const preview: Preview = { key: keyOf(card) };
  try {
    Object.assign(preview, drawStill({ ...card, ink: [] }, theme.value, { inClass: isPolled(card) }));
  } finally {
    // One that cannot be drawn must not hold up the rest.
    const kept = [...previews.value].filter(([id]) => library.current.cards.some((each) => each.id === id));
    previews.value = new Map([...kept, [card.id, preview]]);
  }
}

/** It returns a way to stop. */
export function keepPreviews() {
  return effect(() => {
    const card = due.value;
    if (!card || moving.value || awaitsCard.value) return;
    const timer = setTimeout(() => makePreview(card), PAUSE_MS);
    return () => clearTimeout(timer);
  });
}
