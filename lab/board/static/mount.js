/** Puts the board into Streamlit's page. Streamlit calls this again with each answer from Python. */

import { Board } from "./board.js";
import { make } from "./dom.js";

/** @type {Promise<Board> | undefined} One board for the tab, so that undo and the brushes outlive a change of page. */
let ready;

/**
 * @param {{data: any, parentElement: HTMLElement, setStateValue: (name: string, value: unknown) => void}} component
 * @param {Promise<unknown>} plotlyLoaded
 */
export async function mount({ data, parentElement, setStateValue }, plotlyLoaded) {
  ready ??= Promise.all([
    plotlyLoaded,
    load(make("link", { rel: "stylesheet", href: new URL("styles.css", import.meta.url).href })),
  ]).then(() => new Board());
  const board = await ready;
  if (board.root.parentNode !== parentElement) parentElement.append(board.root);
  board.sync.server.post = (request) => setStateValue("request", request);
  board.receive(data);
}

/** @param {HTMLElement} element */
function load(element) {
  return new Promise((resolve, reject) => {
    element.addEventListener("load", resolve);
    element.addEventListener("error", reject);
    document.head.append(element);
  });
}
