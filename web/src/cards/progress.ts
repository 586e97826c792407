/** Which of the lessons' cards have been seen, and answered rightly. */

import { computed, signal } from "@preact/signals";
import type { Part } from "../messages.ts";
import { onArrival } from "../state/playback.ts";
import { card, page, pictured, visit } from "../state/screen.ts";
import { client } from "../state/session.ts";
import { whenChanged } from "../state/watch.ts";

const CARDS = "cards";

/** When a card was last seen, by its key, and whether it was answered rightly, by that with " right". */
export const seen = signal<Record<string, number>>({});
const outline = computed(() =>
  page.value?.parts.find(({ name }) => name === pictured.value?.address.part)?.cards ?? []
);
const key = computed(() => (card.value ? outline.value[card.value.number - 1]?.key : undefined));
const isRight = computed(() => Boolean(card.value?.question?.right));

export const isNewcomer = computed(() => !Object.keys(seen.value).length);

export type Dot = { title?: string; look: "" | "seen" | "right" };

export const dots = computed((): Dot[] => {
  const marks = card.value?.marks;
  if (marks) return marks.map((mark) => ({ look: mark > 0 ? "right" : mark < 0 ? "seen" : "" }));
  const lookOf = (key: string) => (seen.value[`${key} right`] ? "right" : seen.value[key] ? "seen" : "");
  return outline.value.map(({ key, title }) => ({ title, look: lookOf(key) }));
});

export function shareSeen({ cards }: Part): number {
  return cards.filter(({ key }) => seen.value[key]).length / (cards.length || 1);
}

export function trackProgress() {
  // It is read again at each visit, since another tab may have seen other cards. Other work begins with a visit too.
  whenChanged([key, isRight, visit], () => {
    if (key.value) client.progress.stamp(CARDS, key.value);
    if (key.value && isRight.value) client.progress.add(CARDS, { [`${key.value} right`]: 1 });
    seen.value = client.progress.read(CARDS);
  });
}

export function forgetProgress() {
  client.progress.forget(CARDS);
  for (const { address, activity } of Object.values(client.work.places)) {
    const history = client.work.history(activity);
    if (address.card && !address.set && !history.undoable) history.reset();
  }
  onArrival.openAt = "start";
  client.restart({ ...client.route.wanted, card: "1" });
}
