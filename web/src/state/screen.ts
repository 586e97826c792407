/** The answer that is on the board, and what follows from it. */

import { computed, signal } from "@preact/signals";
import type { Page, ViewAnswer } from "../messages.ts";

export const page = signal<Page | null>(null);
export const latest = signal<ViewAnswer | null>(null);
/** The one whose picture is on show. It lags behind the latest while a heavy job runs. */
export const pictured = signal<ViewAnswer | null>(null);
/** It counts the parts and cards entered, so that what belongs to one of them can start anew. */
export const visit = signal(0);
export const dialog = signal<"share" | "assignment" | "hand in" | "file" | "recent" | "keys" | null>(null);

export const language = computed(() => latest.value?.language);
export const editing = computed(() => latest.value?.editing ?? null);
export const show = computed(() => pictured.value?.show);
export const card = computed(() => pictured.value?.card ?? null);
/** Whether a card sets all that is on show. */
export const guided = computed(() => Boolean(card.value?.guided));
/** While a card's question is open, the run would give its answer away. */
export const locked = computed(() => card.value?.question?.done === false);
