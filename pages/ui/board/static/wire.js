/** Reads what `wire.py` writes. */

/** @import {Show} from "./types.js" */

const KINDS = { bits: Uint8Array, i4: Int32Array, f4: Float32Array, f8: Float64Array };

/** A value that changes with the step. */
export class Track {
  /** @param {(step: number) => any} at */
  constructor(at) {
    this.at = at;
  }
}

/**
 * @param {{body: any, arrays: any[]}} message
 * @returns {Show}
 */
export function decode({ body, arrays }) {
  const first = body.window[0];
  const values = arrays.map((array) => {
    if (array.list) return new Track((step) => array.list[Math.max(0, step - first)]);
    const bytes = fromBase64(array.data);
    const flat = new KINDS[/** @type {keyof typeof KINDS} */ (array.kind)](bytes.buffer);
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
  return revive(body);
}

/**
 * @param {number[]} mask Eight points to a byte.
 * @param {number} index
 */
export function isSet(mask, index) {
  return (mask[index >> 3] & (128 >> (index & 7))) !== 0;
}

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
