/** The lecture's page: which card is on the board, and the changes that a teacher makes. */

import { batch, computed, signal } from "@preact/signals";
import type { News } from "../engine/client.ts";
import type { CardSettings, LectureCard, LecturePage, State, ViewAnswer } from "../messages.ts";
import { present } from "../state/present.ts";
import { page, pictured } from "../state/screen.ts";
import { client, host, online, pageName, prefer } from "../state/session.ts";
import { watcher } from "../state/watch.ts";
import { localStore } from "../storage/store.ts";
import { addLabels, t } from "../text/labels.ts";
import { tidyImages } from "./images.ts";
import { distinctTitle, Library, NO_LECTURE, type Stored, withNewIds } from "./library.ts";
import { Recordings, REVEAL, toPlay } from "./recordings.ts";

const NO_CARD: LectureCard = { id: "", picture: "none" };
const { changed, watch } = watcher();

export const library = new Library(localStore);
export const recordings = new Recordings();
export { changed as libraryChanged, watch as watchLibrary };

export const lecturing = computed(() => pageName.value === "lecture");
/** What Python gives the lecture's page, in the language that the recordings have. */
export const about = signal<(LecturePage & { language: string }) | null>(null);
export const lecture = watch(() => library.current);
export const cardIndex = watch(() => library.index);
export const currentCard = computed(() => lecture.value.cards[cardIndex.value] ?? NO_CARD);
/** The key of the card that the board has. */
const shownKey = signal("");
/** Whether the board has yet to get the card that is wanted. */
export const awaitsCard = computed(() => lecturing.value && shownKey.value !== recordings.key(currentCard.value));
/** The last answer to a card of the lecture. */
export const cardAnswer = computed(
  () => (lecturing.value && pictured.value?.address.page === "lecture" ? pictured.value : null),
);
/** The card that the board has, with its image and its ink. It lags behind the wanted one until that arrives. */
export const shownCard = computed((): LectureCard => {
  const sent = cardAnswer.value?.state.card;
  return { ...lecture.value.cards.find(({ id }) => id === sent?.id), id: "", ...sent };
});

let askedToKeep = false;

export function stateOf(card: LectureCard): State {
  return { card: toPlay(card), site: host.pageUrl("") };
}

export function titleOf(card: LectureCard): string {
  return card.title ?? about.value?.titles[`${card.page}/${card.part}/${card.card}`] ?? "";
}

/** An answer that is not of the wanted card is not shown, and that card is asked for. */
export function presentCard(answer: ViewAnswer, news: News) {
  if (answer.page?.lectures) enter({ ...answer.page.lectures, language: answer.language });
  const key = recordings.key(answer.state.card ?? { id: "none" });
  if (key !== recordings.key(currentCard.value)) return queueMicrotask(() => openCard());
  const isNew = key !== shownKey.value;
  shownKey.value = key;
  if (isNew) client.work.views[answer.activity] = { steps: {}, layers: {}, hideFuture: !!currentCard.value.hide };
  present(answer, { ...news, entered: news.entered || isNew });
}

/** The lecture's page has come on show, or has changed its language. */
function enter(given: NonNullable<typeof about.value>) {
  if (given.language !== about.value?.language && host.mode !== "offline") recordings.known.clear();
  if (given.language === about.value?.language && cardAnswer.value) return;
  [about.value, shownKey.value] = [given, ""];
  addLabels(given.labels);
  const place = client.work.preferences.lecture;
  library.translations = given.translations;
  library.discardExpired();
  if (host.mode !== "offline") tidyImages(library.everything);
  library.choose((place ? library.find(place.id) : library.latest) ?? given.readyMade);
  const asked = parseInt(host.takeParameter("lecture", "card") ?? "") - 1;
  library.index = Math.max(0, Math.min(asked >= 0 ? asked : (place?.index ?? 0), library.current.cards.length - 1));
  notePlace();
}

export function recordedAnswer(): ViewAnswer | null {
  const { route: { shown, wanted }, history, language } = client;
  const suits = shown?.address.page === "lecture" && wanted.page === "lecture" && language === about.value?.language;
  return suits ? recordings.answer(history.present, online.value && host.mode !== "offline") : null;
}

/** Put the wanted card on the board, as it opens or with its question answered. */
function openCard(answered = false) {
  if (!lecturing.value) return;
  client.history.present = { state: stateOf(currentCard.value), actions: answered ? [REVEAL] : [] };
  client.history.touched = true;
  client.update();
}

export function reopenCard() {
  shownKey.value = "";
  openCard();
}

function notePlace() {
  changed();
  prefer({ lecture: { id: library.current.id, index: library.index } });
  if (askedToKeep || host.mode === "offline" || !library.current.id) return;
  // Unasked, a browser may clear a site's storage when it runs short of room. On plain HTTP it cannot be asked.
  askedToKeep = true;
  navigator.storage?.persist().catch(() => {});
}

/** Change the library or the place in it, and let the board follow. */
export function updateLibrary<T>(change: () => T, answered = false): T {
  return batch(() => {
    const result = change();
    if (!library.current.id) library.choose(about.value?.readyMade ?? NO_LECTURE);
    notePlace();
    const wanted = client.history.present.state?.card;
    if (!wanted || recordings.key(wanted) !== recordings.key(currentCard.value)) openCard(answered);
    return result;
  });
}

export function hasCard(way: "previous" | "next"): boolean {
  return Boolean(lecture.value.cards[cardIndex.value + (way === "next" ? 1 : -1)]);
}

export function turnLecture(by: number, answered: boolean) {
  const index = library.index + by;
  updateLibrary(() => (library.index = index), answered && recordings.asks(library.current.cards[index]));
}

/** Start a lecture whose title no other in the list has. */
export function createLecture(title: string, cards: LectureCard[]) {
  const others = about.value && host.mode !== "offline" ? [about.value.readyMade, ...library.lists.stored] : [];
  library.create(distinctTitle(title, others), cards);
}

/** The first change to the ready-made lecture makes a copy of it. It tells whether the change was within the limits. */
export function changeLecture(changes: Partial<Stored>, index = library.index, gesture?: object): boolean {
  const fits = updateLibrary(() => {
    const { current: { id, title, cards }, index: place } = library;
    if (!id) createLecture(host.mode === "offline" ? title : t("copyOf", { title }), cards);
    library.index = place;
    library.limits = page.value?.lectureLimits ?? library.limits;
    return library.change(changes, index, gesture);
  });
  if (!fits) client.warn(t("lectureFull", library.limits));
  else if (!library.kept && host.mode !== "offline") client.warn(t("lectureNotKept"));
  return fits;
}

export function editCard(changes: CardSettings, gesture?: object) {
  const { current: { cards }, index } = library;
  if (cards.length) changeLecture({ cards: cards.with(index, { ...cards[index], ...changes }) }, index, gesture);
}

export function lastWorkedOn() {
  library.reread();
  return library.find(client.work.preferences.lecture?.id) ?? library.latest;
}

/** From any board: add cards to the end of the lecture that was last worked on. */
export function addCards(cards: CardSettings[]): boolean {
  const own = lastWorkedOn();
  if (own) library.choose(own);
  else library.create(t("myLecture"), []);
  return changeLecture({ cards: [...library.current.cards, ...withNewIds(cards)] }, library.current.cards.length);
}

/** Take in what another tab has done to the lectures. */
export function rereadLibrary() {
  if (library.reread()) updateLibrary(() => {});
  else changed();
}
