/** Hand a file to the browser's downloads. */

import { make } from "./dom.js";

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>[]} pieces
 */
export function saveBytes(name, pieces) {
  const file = URL.createObjectURL(new Blob(pieces));
  save(name, file);
  setTimeout(() => URL.revokeObjectURL(file), 60_000);
}

/**
 * @param {string} name
 * @param {string} href
 */
export function save(name, href) {
  make("a", { href, download: name }).click();
}
