/** What leaves and enters the lecture's page as a file. */

import { effect } from "@preact/signals";
import { allResults } from "../classroom/results.ts";
import { toBase64 } from "../engine/wire.ts";
import type { LectureCard, Page } from "../messages.ts";
import { saveBytes } from "../share/saving.ts";
import { type Job, Stopped } from "../state/background.ts";
import { page } from "../state/screen.ts";
import { localStore } from "../storage/store.ts";
import { t } from "../text/labels.ts";
import { fetchCards, unfetched } from "./fetching.ts";
import { createLecture, lecturing, library, recordings, updateLibrary } from "./lecture.ts";
import { withNewIds } from "./library.ts";

/** What an offline page holds, besides the board's code. The bytes are in base64. */
export type OfflineLecture = {
  page: Page;
  title: string;
  cards: { card: LectureCard; sizes: number[]; bytes: string }[];
};

function fileName(ending: string): string {
  return `${library.current.title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) || "lecture"}${ending}`;
}

export function saveLecture() {
  saveBytes(fileName(".lecture.json"), [library.file]);
}

export async function openLecture(job: Job, file: File) {
  const { title, cards } = await job.ask({ kind: "read lecture", file: (await job.upload(file))[0] });
  updateLibrary(() => createLecture(title, withNewIds(cards)));
}

export async function saveOffline(job: Job) {
  const pieces = await job.collect((piece) => job.ask({ kind: "player", piece }));
  const stop = effect(() => void (job.status.value = { share: 1 - unfetched.value / library.current.cards.length }));
  await fetchCards().finally(stop);
  if (job.cancelled.value || !lecturing.value || !page.value) return;
  const cards = library.current.cards.map((card) => {
    const recording = recordings.known.get(recordings.key(card));
    if (!recording) throw new Stopped(t("failed"));
    return { ...recording, card, bytes: toBase64(recording.bytes) };
  });
  const contents: OfflineLecture = { page: page.value, title: library.current.title, cards };
  const text = JSON.stringify(contents).replaceAll("<", "\\u003c");
  if (!cards.length) throw new Stopped(t("empty"));
  if (text.length > page.value.lectureLimits.bytes) throw new Stopped(t("tooLong"));
  saveBytes(fileName(".html"), [...pieces.map(({ bytes }) => bytes), new TextEncoder().encode(`${text}</script>\n`)]);
}

export async function saveResults(job: Job) {
  saveBytes("class-answers.csv", [(await job.ask({ kind: "results", rounds: allResults(localStore) })).bytes]);
}
