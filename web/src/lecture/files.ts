/** What leaves and enters the lecture's page as a file. */

import { allResults } from "../classroom/results.ts";
import { toBase64 } from "../engine/wire.ts";
import type { LectureCard, Page } from "../messages.ts";
import { saveBytes } from "../share/saving.ts";
import { type Job, Stopped } from "../state/background.ts";
import { page } from "../state/screen.ts";
import { localStore } from "../storage/store.ts";
import { t } from "../text/labels.ts";
import { draftsOf } from "./drafts.ts";
import { fetchAll } from "./fetching.ts";
import { addImage, imagesOf, type PackedImages, packImages, unpackImages } from "./images.ts";
import { about, changeLecture, createLecture, library, recordings, updateLibrary } from "./lecture.ts";
import { withNewIds } from "./library.ts";

/** What an offline page holds, besides the board's code. The bytes are in base64. */
export type OfflineLecture = {
  page: Page;
  title: string;
  cards: { card: LectureCard; sizes: number[]; bytes: string }[];
  images: PackedImages;
};

/** `lab/lectures/files.py` reads this. */
const FORMAT = { format: "perceptron-lab lecture", version: 2 };

function fileName(ending: string): string {
  return `${library.current.title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) || "lecture"}${ending}`;
}

export async function saveLecture() {
  const [{ title, cards }, name] = [library.current, fileName(".lecture.json")];
  saveBytes(name, [JSON.stringify({ ...FORMAT, title, cards, images: await packImages(cards) })]);
}

/** The images stay here. What is no JSON object goes to Python whole, which says what is wrong with it. */
async function splitImages(file: File): Promise<[File, Record<string, unknown>]> {
  try {
    const { images, ...rest } = JSON.parse(await file.text());
    return [new File([JSON.stringify(rest)], file.name), { ...images }];
  } catch {
    return [file, {}];
  }
}

export async function openLecture(job: Job, file: File) {
  if (file.size > page.value!.lectureLimits.bytes) throw new Stopped(t("lectureTooLarge"));
  const [rest, images] = await splitImages(file);
  const { title, cards } = await job.ask({ kind: "read lecture", file: (await job.upload(rest))[0] });
  const whole = await unpackImages(cards, images, about.value!.imageLimits);
  if (!job.cancelled.value) updateLibrary(() => createLecture(title, withNewIds(whole)));
}

/**
 * The image goes to the card that it was chosen for, even if another has come on show meanwhile. If that has a board or
 * a QR code, the image gets a card of its own after it.
 */
export async function setImage({ id, picture }: LectureCard, file: File) {
  const [{ imageLimits }, lectureId] = [about.value!, library.current.id];
  const isOwn = id && (picture === "image" || picture === "none");
  const others = imagesOf(library.current.cards.filter((card) => !isOwn || card.id !== id));
  if (others.length >= imageLimits.count) throw new Stopped(t("tooManyImages", imageLimits));
  if (file.size > page.value!.fileBytes) throw new Stopped(t("tooLarge"));
  const shown = { picture: "image", image: await addImage(file, imageLimits) } as const;
  const { cards } = library.current;
  const index = cards.findIndex((card) => card.id === id);
  if (index < 0 && (id || library.current.id !== lectureId)) return;
  if (isOwn) changeLecture({ cards: cards.with(index, { ...cards[index], ...shown }) });
  else changeLecture({ cards: cards.toSpliced(index + 1, 0, ...withNewIds([{ ...shown, title: "" }])) }, index + 1);
}

/** The page may be handed to students, so it has the notes only if they are asked for. */
export async function saveOffline(job: Job, withNotes: boolean) {
  const numbers = library.current.cards.flatMap((card, index) => (draftsOf(card, withNotes).length ? index + 1 : []));
  if (numbers.length && !confirm(t("leavesDrafts", { numbers: numbers.join(", ") }))) return;
  const pieces = await job.collect((piece) => job.ask({ kind: "player", piece }));
  const all = await fetchAll(job);
  const cards = all.map((card) => {
    const recording = recordings.known.get(recordings.key(card))!;
    const shared = { ...card, notes: withNotes ? card.notes : undefined, drafts: undefined };
    return { ...recording, card: shared, bytes: toBase64(recording.bytes) };
  });
  const { title } = library.current;
  const contents: OfflineLecture = { page: page.value!, title, cards, images: await packImages(all) };
  const text = JSON.stringify(contents).replaceAll("<", "\\u003c");
  if (text.length > contents.page.lectureLimits.bytes) throw new Stopped(t("tooLong"));
  saveBytes(fileName(".html"), [...pieces.map(({ bytes }) => bytes), new TextEncoder().encode(`${text}</script>\n`)]);
}

export async function saveResults(job: Job) {
  saveBytes("class-answers.csv", [(await job.ask({ kind: "results", rounds: allResults(localStore) })).bytes]);
}
