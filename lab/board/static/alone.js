/** The board in an offline page: one answer, no server, and nothing stored. */

import { Board } from "./board.js";
import { decode, fromBase64 } from "./wire.js";

/** @param {string} text The answer, in base64. */
export function playAlone(text) {
  const [answer, dark] = [decode(fromBase64(text)), matchMedia("(prefers-color-scheme: dark)")];
  const storage = { read: () => null, write: () => true };
  const board = new Board({ storage, send() {}, showAddress() {}, turned() {}, pageUrl: () => "" });
  const follow = () => board.useTheme(dark.matches ? "dark" : "light");
  dark.addEventListener("change", follow);
  follow();
  board.root.classList.add("alone");
  document.body.append(board.root);
  board.client.route.wanted = answer.address;
  board.client.arrive(answer.address, answer.language, answer);
}
