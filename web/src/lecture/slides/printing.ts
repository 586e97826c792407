/** The lecture on paper or as a PDF, one card to a page. */

import type { Job } from "../../state/background.ts";
import { fetchAll } from "../fetching.ts";
import { loadImages } from "../images.ts";
import { library } from "../lecture.ts";
import { type DrawnStill, drawStill } from "./stills.tsx";

/** While it is on the page, nothing else is printed. */
let pages: HTMLElement | undefined;

function layOut(stills: (DrawnStill | undefined)[]) {
  putAway();
  pages = document.body.appendChild(Object.assign(document.createElement("div"), { className: "printed-slides" }));
  pages.append(...stills.flatMap((still) => still?.element ?? []));
  return pages;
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
  await Promise.allSettled([...layOut(stills).querySelectorAll("img")].map((image) => image.decode()));
  print();
}

/** The browser's own Print cannot wait, and so gets the cards that have been fetched. It returns a way to stop. */
export function listenForPrinting() {
  const listening = new AbortController();
  const prepare = () => pages ?? layOut(library.current.cards.map((card) => drawStill(card, "paper")));
  addEventListener("beforeprint", prepare, listening);
  addEventListener("afterprint", putAway, listening);
  return () => {
    listening.abort();
    putAway();
  };
}
