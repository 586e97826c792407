import { signal } from "@preact/signals";
import { createRef } from "preact";
import { hasAnswers } from "../classroom/hosting.ts";
import type { Command } from "../commands/command.ts";
import { closeMenu } from "../controls/Menu.tsx";
import type { LectureCard } from "../messages.ts";
import { background } from "../state/background.ts";
import { presenting, setPresenting } from "../state/presenting.ts";
import { t } from "../text/labels.ts";
import { saveLecture, saveOffline, saveResults } from "./files.ts";
import {
  about,
  changeLecture,
  createLecture,
  currentCard,
  editCard,
  hasCard,
  lecture,
  lecturing,
  library,
  updateLibrary,
  watchLibrary,
} from "./lecture.ts";
import { NO_LECTURE, withNewIds } from "./library.ts";
import { printLecture } from "./slides/printing.ts";
import { openSpeakerWindow } from "./speaker/window.tsx";

export const LONGEST_TITLE = 200;
/** The page's one field for a lecture's file. */
export const fileInput = createRef<HTMLInputElement>();

const [hasPast, hasFuture] = [watchLibrary(() => library.past.length), watchLibrary(() => library.future.length)];
const isEditing = () => lecturing.value && !presenting.value;
const hasCards = () => lecture.value.cards.length;
const isStored = () => lecture.value.id;
const hasInk = () => lecturing.value && currentCard.value.ink?.length;
const once = (label: Command["label"], run: Command["run"], enabled?: Command["enabled"]): Command => ({
  label,
  run,
  enabled,
  single: true,
});

/** Open another lecture, and close the menu that led there. */
export function switchLecture(open: () => unknown) {
  updateLibrary(open);
  closeMenu();
}

function insert(card: LectureCard) {
  const after = library.index + 1;
  changeLecture({ cards: library.current.cards.toSpliced(after, 0, ...withNewIds([card])) }, after);
}

export function showCard(index: number) {
  updateLibrary(() => (library.index = index));
}

export function moveCard(from: number, to: number) {
  const { cards } = library.current;
  if (from !== to) changeLecture({ cards: cards.toSpliced(from, 1).toSpliced(to, 0, cards[from]) }, to);
}

function printCards(answered: boolean) {
  closeMenu();
  background.run((job) => printLecture(job, answered));
}

function copy() {
  createLecture(t("copyOf", library.current).slice(0, LONGEST_TITLE), library.current.cards);
}

export const newLecture = once("newLecture", () => switchLecture(() => createLecture(t("myLecture"), [])));
export const startOwn: Command = { ...newLecture, label: "startOwn" };
export const takeReadyMade: Command = {
  ...once("takeReadyMade", () => changeLecture({ cards: withNewIds(about.value?.readyMade.cards ?? []) }, 0)),
  icon: "add",
};
export const chooseFile: Command = {
  label: "openLecture",
  icon: "folder",
  run() {
    closeMenu();
    fileInput.current?.click();
  },
};
export const copyLecture = once("copyLecture", () => switchLecture(copy));
/** The menu stays open, and shows it in the bin. */
export const deleteLecture = once("deleteLecture", () => updateLibrary(() => library.remove()), isStored);
export const restore = (id: string) => once("restoreLecture", () => switchLecture(() => library.restore(id)));
export const discard = ({ id, title }: { id: string; title: string }) =>
  once("discard", () => confirm(t("deleteAsk", { title })) && updateLibrary(() => library.discard(id)));
export const choose = (id: string) => switchLecture(() => library.choose(library.find(id) ?? NO_LECTURE));

export const save = once("saveLecture", saveLecture);
export const saveCopy = once("saveCopy", saveLecture, isStored);
export const offlineLecture = once("offlineLecture", () => background.run((job) => saveOffline(job, false)), hasCards);
export const offlineWithNotes = once("offlineWithNotes", () => background.run((job) => saveOffline(job, true)));
export const print = once("print", () => printCards(false), hasCards);
export const printAnswered = once("printAnswered", () => printCards(true), hasCards);
export const results = once("results", () => background.run(saveResults), () => hasAnswers.value);
export const presentLecture: Command = { ...once("present", () => setPresenting(true), hasCards), icon: "present" };
export const speakerNotes = once("speakerNotes", () => openSpeakerWindow(), hasCards);

export const undoEdit: Command = {
  label: "undo",
  icon: "undo",
  keys: ["Ctrl+z"],
  enabled: () => isEditing() && hasPast.value,
  run: () => updateLibrary(() => library.travel("past")),
};
export const redoEdit: Command = {
  label: "redo",
  icon: "redo",
  keys: ["Ctrl+y", "Ctrl+Shift+z"],
  enabled: () => isEditing() && hasFuture.value,
  run: () => updateLibrary(() => library.travel("future")),
};

export const newCard: Command = {
  ...once("newCard", () => insert({ id: "", picture: "none", title: "" })),
  icon: "plus",
};
export const CARD_COMMANDS: Command[] = [
  {
    label: "up",
    icon: "raise",
    enabled: () => hasCard("previous"),
    run: () => moveCard(library.index, library.index - 1),
  },
  {
    label: "down",
    icon: "lower",
    enabled: () => hasCard("next"),
    run: () => moveCard(library.index, library.index + 1),
  },
  { ...once("copyCard", () => insert(currentCard.value)), icon: "copy" },
  {
    ...once("removeCard", () => changeLecture({ cards: library.current.cards.toSpliced(library.index, 1) })),
    icon: "bin",
  },
];

/** The ink that has been cleared from cards, with the latest last. */
const cleared = signal<Pick<LectureCard, "id" | "ink">[]>([]);
const lastCleared = () => cleared.value.findLast(({ id }) => id === currentCard.value.id);

/** It takes back a stroke or, when none is left, the clearing that came before them. */
export const undoStroke: Command = {
  label: "undoInk",
  icon: "undo",
  keys: ["Ctrl+z"],
  enabled: () => presenting.value && (hasInk() || (lecturing.value && lastCleared())),
  run() {
    if (hasInk()) return editCard({ ink: currentCard.value.ink?.slice(0, -1) });
    const last = lastCleared();
    cleared.value = cleared.value.filter((each) => each !== last);
    editCard({ ink: last?.ink });
  },
};
export const clearInk = once("clearInk", () => {
  cleared.value = [...cleared.value, currentCard.value];
  editCard({ ink: [] });
}, hasInk);
