/** What leaves and enters the lecture's page as a file. */

/** @import {Server} from "./errands.js" */
/** @import {Lecture} from "./lecture.js" */
import { withNewIds } from "../lecture/library.ts";
import { allResults } from "../classroom/results.ts";
import { saveBytes } from "./saving.js";
import { toBase64 } from "../engine/wire.js";

const POLL_MS = 200;

/**
 * @param {Lecture} lecture
 * @param {string} ending
 */
function nameOf({ library }, ending) {
  return `${library.current.title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) || "lecture"}${ending}`;
}

/** @param {Lecture} lecture */
export function saveLecture(lecture) {
  saveBytes(nameOf(lecture, ".lecture.json"), [lecture.library.file]);
}

/**
 * @param {Lecture} lecture
 * @param {Server} server
 * @param {File} file
 */
export async function openLecture(lecture, { ask, upload }, file) {
  const { title, cards } = await ask({ kind: "read lecture", file: (await upload(file))[0] });
  lecture.create(title, withNewIds(cards));
  lecture.changed();
}

/**
 * @param {Lecture} lecture
 * @param {Server} server
 */
export async function saveOffline(lecture, { ask, task }) {
  const { library, recordings, board } = lecture;
  const pieces = [];
  for (let count = 1; pieces.length < count; ) {
    const answer = await ask({ kind: "player", piece: pieces.length });
    pieces.push(answer.bytes.slice());
    count = answer.pieces;
  }
  for (lecture.fetch(); recordings.missing(library.current.cards).length; ) {
    if (task.cancelled || !lecture.on) return;
    task.report({ share: 1 - recordings.missing(library.current.cards).length / library.current.cards.length });
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  const cards = library.current.cards.flatMap((card) => {
    const recording = recordings.known.get(recordings.key(card));
    return recording ? [{ card, sizes: recording.sizes, bytes: toBase64(recording.bytes) }] : [];
  });
  const text = JSON.stringify({ page: board.page, title: library.current.title, cards }).replaceAll("<", "\\u003c");
  if (!cards.length) board.warn(lecture.labels.empty);
  else if (cards.length < library.current.cards.length) board.warn("failed");
  else if (text.length > (board.page?.lectureLimits.bytes ?? 0)) board.warn(lecture.labels.tooLong);
  else saveBytes(nameOf(lecture, ".html"), [...pieces, new TextEncoder().encode(`${text}</script>\n`)]);
}

/**
 * @param {Lecture} lecture
 * @param {Server} server
 */
export async function saveResults({ board }, { ask }) {
  const rounds = allResults(board.host.lasting);
  saveBytes("class-answers.csv", [(await ask({ kind: "results", rounds })).bytes.slice()]);
}
