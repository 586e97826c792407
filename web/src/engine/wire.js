/** Reads what `wire.py` writes. */

/** @import {Answer} from "../board/types.js" */

const NEWLINE = 10;
const KINDS = { u1: Uint8Array, i4: Int32Array, f4: Float32Array, f8: Float64Array };

/** A value that changes with the step. */
export class Track {
  /** @param {(step: number) => any} at */
  constructor(at) {
    this.at = at;
  }
}

/**
 * @param {Uint8Array} message
 * @returns {[any, Uint8Array]} The JSON of its first line, and the rest.
 */
export function firstLine(message) {
  const end = message.indexOf(NEWLINE);
  return [JSON.parse(new TextDecoder().decode(message.subarray(0, end))), message.subarray(end + 1)];
}

/**
 * @param {Uint8Array} message
 * @returns {Answer}
 */
export function decode(message) {
  const [head, tail] = firstLine(message);
  const { show, arrays, ...about } = head;
  if (!show) return { ...about, bytes: tail };
  const first = show.window[0];
  const values = arrays.map((/** @type {any} */ array) => {
    if (array.list) return new Track((step) => array.list[Math.max(0, step - first)]);
    const flat = new KINDS[/** @type {keyof typeof KINDS} */ (array.kind)](tail.slice(...array.span).buffer);
    const [length, width] = array.shape;
    /** @param {number} index */
    const row = (index) =>
      width === undefined ? flat[index] : Array.from(flat.subarray(index * width, (index + 1) * width));
    if (!array.moving) return Array.from({ length }, (_, index) => row(index));
    // A value that never changes has one row.
    return new Track((step) => row(Math.max(0, Math.min(step - first, length - 1))));
  });
  /** @type {(value: any) => any} */
  const revive = (value) => {
    if (value === null || typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map(revive);
    if ("$array" in value) return values[value.$array];
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, revive(entry)]));
  };
  return { ...about, show: revive(show) };
}

/**
 * @param {number[]} mask Eight points to a byte.
 * @param {number} index
 */
export function isSet(mask, index) {
  return (mask[index >> 3] & (128 >> (index & 7))) !== 0;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192)
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  return btoa(binary);
}

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
