/** Reads what `lab/board/wire.py` writes. */

import type { Answers, Track } from "../messages.ts";

const NEWLINE = 10;
const KINDS = { u1: Uint8Array, i4: Int32Array, f4: Float32Array, f8: Float64Array };

type Packed =
  | { list: unknown[] }
  | { kind: keyof typeof KINDS; shape: [number, number?]; span: [number, number]; moving: boolean };
type Head = { show?: { window: [number, number] }; arrays: Packed[] };

class Moving<T> implements Track<T> {
  constructor(readonly at: (step: number) => T) {}
}

export function isMoving(value: unknown): value is Track<unknown> {
  return value instanceof Moving;
}

export function valueAt<T>(value: T | Track<T>, step: number): T {
  return value instanceof Moving ? value.at(step) : (value as T);
}

/** The JSON of a message's first line, and the bytes after it. */
export function firstLine<T>(message: Uint8Array): [T, Uint8Array] {
  const end = message.indexOf(NEWLINE);
  return [JSON.parse(new TextDecoder().decode(message.subarray(0, end))), message.subarray(end + 1)];
}

export function decode<T = Answers["view"]>(message: Uint8Array): T {
  const [{ show, arrays, ...rest }, tail] = firstLine<Head>(message);
  if (!show) return { ...rest, bytes: tail.slice() } as T;
  const values = arrays.map((array) => unpack(array, tail, show.window[0]));
  const revive = (value: unknown): unknown => {
    if (value === null || typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map(revive);
    if ("$array" in value) return values[Number(value.$array)];
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, revive(entry)]));
  };
  return { ...rest, show: revive(show) } as T;
}

function unpack(array: Packed, tail: Uint8Array, firstStep: number) {
  if ("list" in array) return new Moving((step) => array.list[Math.max(0, step - firstStep)]);
  const flat = new KINDS[array.kind](tail.slice(...array.span).buffer);
  const [length, width] = array.shape;
  const row = (index: number) =>
    width === undefined ? flat[index] : Array.from(flat.subarray(index * width, (index + 1) * width));
  if (!array.moving) return Array.from({ length }, (_, index) => row(index));
  // A value that never changes has one row.
  return new Moving((step) => row(Math.max(0, Math.min(step - firstStep, length - 1))));
}

/** A mask has eight points to a byte. */
export function isSet(mask: number[], index: number): boolean {
  return (mask[index >> 3] & (128 >> (index & 7))) !== 0;
}

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
