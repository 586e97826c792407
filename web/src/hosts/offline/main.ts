/** The board in an offline page, which holds one run or one lecture. It has no server, and stores nothing. */

import { startBoard } from "../../board/start.tsx";
import { OFFLINE } from "../../engine/host.ts";
import { decode, fromBase64 } from "../../engine/wire.ts";
import type { OfflineLecture } from "../../lecture/files.ts";
import { holdImages } from "../../lecture/images.ts";
import { recordings } from "../../lecture/lecture.ts";
import type { ViewAnswer } from "../../messages.ts";
import { client, theme } from "../../state/session.ts";
import { localStore } from "../../storage/store.ts";
import { Work } from "../../storage/work.ts";

function firstCardOf({ page, title, cards, images }: OfflineLecture): ViewAnswer | null {
  for (const { card, bytes, ...rest } of cards) {
    recordings.known.set(recordings.key(card), { ...rest, bytes: fromBase64(bytes) });
  }
  holdImages(images);
  if (page.lectures) page.lectures.readyMade = { id: "", title, cards: cards.map(({ card }) => card) };
  entitle(title);
  const first = recordings.view(cards[0].card, false);
  return first && { ...first, page };
}

/** The page has no choice of algorithm or of part, so its heading names them. */
function runOf(answer: ViewAnswer): ViewAnswer {
  const { page, address, show } = answer;
  const part = page?.parts.find(({ name }) => name === address.part)?.label;
  entitle([part, show.title, document.title].filter(Boolean).join(" · "));
  return answer;
}

function entitle(title: string) {
  document.title = title;
  document.querySelector("h1")?.replaceChildren(title);
}

const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => (theme.value = dark.matches ? "dark" : "light");
dark.addEventListener("change", followTheme);
followTheme();

localStore.detach();
startBoard(OFFLINE, new Work(), document.body.appendChild(document.createElement("div")));
const [run, lecture] = ["run", "lecture"].map((id) => document.getElementById(id)?.textContent ?? "");
const answer = run ? runOf(decode(fromBase64(run))) : firstCardOf(JSON.parse(lecture));
if (answer) {
  client.route.wanted = answer.address;
  client.arrive(answer.address, answer.language, { answer });
}
