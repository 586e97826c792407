import { hasAnswers } from "../classroom/hosting.ts";
import type { Command } from "../commands/command.ts";
import { closeMenu } from "../controls/Menu.tsx";
import type { LectureCard } from "../messages.ts";
import { background } from "../state/background.ts";
import { presenting, setPresenting } from "../state/presenting.ts";
import { t } from "../text/labels.ts";
import { saveLecture, saveOffline, saveResults } from "./files.ts";
import {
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

export const LONGEST_TITLE = 200;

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

function move(by: number) {
  const { current: { cards }, index } = library;
  changeLecture({ cards: cards.toSpliced(index, 1).toSpliced(index + by, 0, cards[index]) }, index + by);
}

function copy() {
  createLecture(t("copyOf", library.current).slice(0, LONGEST_TITLE), library.current.cards);
}

export const newLecture = once("newLecture", () => switchLecture(() => createLecture(t("myLecture"), [])));
export const copyLecture = once("copyLecture", () => switchLecture(copy));
/** The menu stays open, and shows it in the bin. */
export const deleteLecture = once("deleteLecture", () => updateLibrary(() => library.remove()), isStored);
export const restore = (id: string) => once("restore", () => switchLecture(() => library.restore(id)));
export const discard = ({ id, title }: { id: string; title: string }) =>
  once("discard", () => confirm(t("deleteAsk", { title })) && updateLibrary(() => library.discard(id)));
export const choose = (id: string) => switchLecture(() => library.choose(library.find(id) ?? NO_LECTURE));

export const save = once("saveLecture", saveLecture);
export const saveCopy = once("saveCopy", saveLecture, isStored);
export const offlineLecture = once("offlineLecture", () => background.run(saveOffline), hasCards);
export const results = once("results", () => background.run(saveResults), () => hasAnswers.value);
export const presentLecture = once("present", () => setPresenting(true), hasCards);

export const undoEdit: Command = {
  label: "undo",
  keys: ["Ctrl+z"],
  enabled: () => isEditing() && hasPast.value,
  run: () => updateLibrary(() => library.travel("past")),
};
export const redoEdit: Command = {
  label: "redo",
  keys: ["Ctrl+y", "Ctrl+Shift+z"],
  enabled: () => isEditing() && hasFuture.value,
  run: () => updateLibrary(() => library.travel("future")),
};

export const CARD_COMMANDS: Command[] = [
  { label: "up", enabled: () => hasCard("previous"), run: () => move(-1) },
  { label: "down", enabled: () => hasCard("next"), run: () => move(1) },
  once("copyCard", () => insert(currentCard.value), hasCards),
  once("removeCard", () => changeLecture({ cards: library.current.cards.toSpliced(library.index, 1) }), hasCards),
  once("newCard", () => insert({ id: "", picture: "none", title: "" })),
];

export const undoStroke: Command = {
  label: "undoInk",
  keys: ["Ctrl+z"],
  enabled: () => presenting.value && hasInk(),
  run: () => editCard({ ink: currentCard.value.ink?.slice(0, -1) }),
};
export const clearInk = once("clearInk", () => editCard({ ink: [] }), hasInk);
