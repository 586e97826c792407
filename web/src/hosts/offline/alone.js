/** The board in an offline page: no server, and nothing stored. */

/** @import {Answer} from "../../board/types.js" */
import { Board } from "../../board/board.js";
import { Store } from "../../storage/store.ts";
import { decode, fromBase64 } from "../../engine/wire.js";
import { Work } from "../../storage/work.ts";

/** @param {string} text One answer, in base64. */
export function playAlone(text) {
  arrive(boardAlone(), decode(fromBase64(text)));
}

/** @param {string} text What `lecturefiles.js` wrote. */
export function lectureAlone(text) {
  const [{ page, title, cards }, board] = [JSON.parse(text), boardAlone()];
  const { lecture } = board;
  lecture.alone = true;
  for (const { card, sizes, bytes } of cards)
    lecture.recordings.known.set(lecture.recordings.key(card), { sizes, bytes: fromBase64(bytes) });
  page.lectures.readyMade = { id: "", title, cards: cards.map((/** @type {any} */ { card }) => card) };
  document.title = title;
  document.querySelector("h1")?.replaceChildren(title);
  const first = lecture.recordings.answer({ state: lecture.stateOf(cards[0].card), actions: [] }, false);
  if (first) arrive(board, { ...first, page });
}

function boardAlone() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const host = {
    lasting: new Store(() => /** @type {any} */ (undefined)),
    files: { get: async () => undefined, put: async () => {} },
    send() {},
    showAddress() {},
    turned() {},
    pageUrl: () => "",
    given: () => null,
  };
  const board = new Board(host, new Work());
  const follow = () => board.useTheme(dark.matches ? "dark" : "light");
  dark.addEventListener("change", follow);
  follow();
  board.root.classList.add("alone");
  document.body.append(board.root);
  return board;
}

/**
 * @param {Board} board
 * @param {Answer} answer
 */
function arrive({ client }, answer) {
  client.route.wanted = answer.address;
  client.arrive(answer.address, answer.language, answer);
}

const [run, lecture] = ["run", "lecture"].map((id) => document.getElementById(id)?.textContent);
if (run) playAlone(run);
if (lecture) lectureAlone(lecture);
