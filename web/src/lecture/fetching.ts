/** Fetches the answers to all of a lecture's cards ahead, so that presenting needs no server. */

import { effect } from "@preact/signals";
import { Task } from "../engine/tasks.ts";
import type { LectureCard, RecordRequest } from "../messages.ts";
import { type Job, Stopped } from "../state/background.ts";
import { presenting } from "../state/presenting.ts";
import { client, host } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { about, cardAnswer, lecturing, library, libraryChanged, recordings, stateOf, watchLibrary } from "./lecture.ts";

/** Fetching waits this long after a change, so that typing comes first. */
const PAUSE_MS = 400;

export const unfetched = watchLibrary(() => recordings.missing(library.current.cards).length);
let fetching: Promise<void> | undefined;

/** The cards from here on come first. */
async function fetchMissing() {
  const task = new Task();
  while (lecturing.value) {
    const [{ cards }, language] = [library.current, about.value?.language];
    const [card] = recordings.missing([...cards.slice(library.index), ...cards]);
    if (!card) break;
    const request: RecordRequest = { kind: "record", language, known: client.pageKey, state: stateOf(card) };
    const { answer = null } = await client.tasks.ask(() => request, task);
    if (language === about.value?.language) recordings.known.set(recordings.key(card), answer);
    libraryChanged();
  }
  recordings.keepOnly(library.current.cards);
}

function fetchCards(): Promise<void> {
  return fetching ??= fetchMissing().finally(() => (fetching = undefined));
}

/** The lecture's cards, once each has its recording. */
export async function fetchAll(job: Job): Promise<LectureCard[]> {
  const stop = effect(() => void (job.status.value = { share: 1 - unfetched.value / library.current.cards.length }));
  await fetchCards().finally(stop);
  const { cards } = library.current;
  if (job.cancelled.value || !lecturing.value || !cards.length) throw new Stopped();
  if (!cards.every((card) => recordings.known.get(recordings.key(card)))) throw new Stopped(t("failed"));
  return cards;
}

export function keepFetching() {
  effect(() => {
    if (!cardAnswer.value || host.mode === "offline") return;
    const timer = setTimeout(fetchCards, presenting.peek() ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  });
}
