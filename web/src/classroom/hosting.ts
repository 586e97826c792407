/** A live class on the lecture's page: it joins the board, the clicker and the polls to the record in `teaching.ts`. */

import { computed, effect, signal } from "@preact/signals";
import { Poll } from "../engine/poll.ts";
import { cardAnswer, currentCard, hasCard, lecturing, library, reopenCard, titleOf } from "../lecture/lecture.ts";
import { toPlay } from "../lecture/recordings.ts";
import type { HostRequest } from "../messages.ts";
import { background } from "../state/background.ts";
import { player } from "../state/playback.ts";
import { presenting } from "../state/presenting.ts";
import { show } from "../state/screen.ts";
import { client, host, prefer } from "../state/session.ts";
import { watcher, whenChanged } from "../state/watch.ts";
import { localStore } from "../storage/store.ts";
import { hasResults } from "./results.ts";
import { type OnShow, Teaching } from "./teaching.ts";

const POLL_MS = 700;
const { changed, watch } = watcher();

export const teaching = new Teaching(localStore);
export const codeShown = signal(false);
export const isTeaching = watch(() => teaching.isHosting);
export const classExists = watch(() => teaching.exists);
export const status = watch(() => teaching.status);
export const hasAnswers = watch(() => hasResults(localStore));

/** The record, as it bears on the card on show. */
export const currentRound = watch(() => {
  const [{ isHosting, round }, asked] = [teaching, onShow()];
  const counted = round ?? (isHosting && asked?.done ? teaching.roundsOf(asked.card).at(-1) : undefined);
  return {
    stage: round?.stage,
    refusal: round && teaching.refusals[round.name],
    tally: teaching.resultOf(counted)?.tally,
    before: counted && teaching.before(counted).at(-1)?.tally,
  };
});

/** The class's answers, once they may be seen. */
export const shownTally = computed(
  () => (lecturing.value && currentRound.value.stage !== "open" ? currentRound.value.tally : undefined),
);

/** The pictures, with the class's answers under the true line. */
export const panels = computed(() => {
  const [layer, all] = [shownTally.value?.layer, show.value?.panels ?? []];
  if (!layer || !all.length) return all;
  const place = all[0].layers.findIndex(({ name }) => name === "line" || name === "red");
  return all.with(0, { ...all[0], layers: all[0].layers.toSpliced(Math.max(0, place), 0, layer) });
});
export const layers = computed(() => panels.value.flatMap((panel) => panel.layers));

function onShow(): OnShow | null {
  const answer = cardAnswer.value;
  if (!answer?.card?.polls) return null;
  const place = { lecture: library.current.title, number: library.index + 1, title: titleOf(currentCard.value) };
  return { card: toPlay({ id: "", ...answer.state.card }), place, done: Boolean(answer.card.question?.done) };
}

function request(): HostRequest | null {
  const [asked, url] = [teaching.request(), teaching.status.image ? undefined : host.pageUrl("class")];
  return asked && { ...asked, language: client.language, url };
}

const poll = new Poll(client.serverTasks, () => POLL_MS, request, (asked, { answer, failure }) => {
  if (teaching.receive(asked, { ...answer, ...failure })) poll.now();
  changed();
});

export function classChanged() {
  changed();
  poll.now();
}

/** A question goes to the class by itself only while presenting, so editing gives nothing away. */
function followBoard() {
  teaching.follow(onShow(), presenting.value);
  classChanged();
}

export function startClass() {
  teaching.start();
  codeShown.value = true;
  followBoard();
}

export function endClass() {
  const last = teaching.end();
  if (last) background.run((job) => job.ask(last));
  codeShown.value = false;
  classChanged();
}

export function askAgain() {
  const asked = onShow();
  if (asked) teaching.ask(asked);
  reopenCard();
}

/** It tells whether the clicker's press was for the class. */
export function classOnward(): boolean {
  if (!lecturing.value || !(codeShown.value || teaching.move("open", "closed"))) return false;
  codeShown.value = false;
  classChanged();
  return true;
}

export function classBackward(): boolean {
  if (!lecturing.value) return false;
  if (codeShown.value) codeShown.value = false;
  else if (teaching.move("closed", "open")) classChanged();
  else if (teaching.isHosting && !hasCard("previous") && player.atStart) codeShown.value = true;
  else return false;
  return true;
}

/** Take back a reveal, unless that would put an old question to the class again. */
export function concealAnswer(): boolean {
  if (!lecturing.value || (teaching.isHosting && !currentRound.value.stage)) return false;
  reopenCard();
  return true;
}

export function startHosting() {
  const reclaim = () => {
    if (client.work.preferences.teaching) teaching.reclaim();
    classChanged();
  };
  reclaim();
  addEventListener("pageshow", ({ persisted }) => persisted && reclaim());
  addEventListener("pagehide", () => teaching.release());
  // With this a reload goes on teaching.
  effect(() => prefer({ teaching: isTeaching.value }));
  let wasLecturing = false;
  whenChanged([cardAnswer, presenting], () => {
    if (cardAnswer.value || wasLecturing) followBoard();
    wasLecturing = Boolean(cardAnswer.value);
  });
}
