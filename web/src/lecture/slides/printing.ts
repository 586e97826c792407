/** The lecture on paper or as a PDF, one card to a page. Words that a slide has no room for follow it. */

import type { LectureCard } from "../../messages.ts";
import type { Job } from "../../state/background.ts";
import { t } from "../../text/labels.ts";
import { draftsOf } from "../drafts.ts";
import { fetchAll } from "../fetching.ts";
import { loadImages } from "../images.ts";
import { library } from "../lecture.ts";
import { type DrawnStill, drawStill } from "./stills.tsx";

/** While it is on the page, nothing else is printed. */
let pages: HTMLElement | undefined;

function part(className: string, ...contents: (Node | string)[]) {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...contents);
  return element;
}

/** The words that overflow a slide, and the card's drafts as they were typed. */
function leftOver(card: LectureCard, number: number, still?: DrawnStill): HTMLElement[] {
  const cut = still?.fit.overflows ? still.element.querySelectorAll(".slide-words > :is(.slide-title, .card)") : [];
  const words = [...[...cut].map((each) => each.cloneNode(true)), ...draftsOf(card).map((text) => part("draft", text))];
  if (!words.length) return [];
  const page = part("board on-paper left-over", part("note", t("leftOver", { number })), ...words);
  page.dataset.theme = "light";
  return [page];
}

function layOut(cards: LectureCard[], stills: (DrawnStill | undefined)[]) {
  putAway();
  const all = stills.flatMap((still, index) => [still?.element ?? [], leftOver(cards[index], index + 1, still)].flat());
  return pages = document.body.appendChild(part("printed-slides", ...all));
}

function putAway() {
  pages?.remove();
  pages = undefined;
}

export async function printLecture(job: Job, answered: boolean) {
  const [cards, stills] = [await fetchAll(job), [] as (DrawnStill | undefined)[]];
  await loadImages(cards);
  for (const card of cards) {
    stills.push(drawStill(card, "paper", { answered }));
    job.status.value = { share: stills.length / cards.length };
    await new Promise((resolve) => setTimeout(resolve));
    if (job.cancelled.value) return;
  }
  await Promise.allSettled([...layOut(cards, stills).querySelectorAll("img")].map((image) => image.decode()));
  print();
}

/** The browser's own Print cannot wait, and so gets the cards that have been fetched. It returns a way to stop. */
export function listenForPrinting() {
  const listening = new AbortController();
  const prepare = () => {
    const { cards } = library.current;
    if (!pages) layOut(cards, cards.map((card) => drawStill(card, "paper")));
  };
  addEventListener("beforeprint", prepare, listening);
  addEventListener("afterprint", putAway, listening);
  return () => {
    listening.abort();
    putAway();
  };
}
