/** Fills Python's sentences with the numbers of one step. */

import { valueAt } from "../engine/wire.ts";
import type { Text } from "../messages.ts";
import { linear, number, vector } from "./numerals.ts";

export function fill(template: string, values: Record<string, unknown>, step = 0): string {
  return template.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, form) => {
    const value = valueAt(values[name], step);
    if (typeof value === "string") return value;
    if (Array.isArray(value)) return form === "linear" ? linear(value) : vector(value);
    if (typeof value !== "number") return number(null);
    return form === "factor" && value < 0 ? `(${number(value)})` : number(value);
  });
}

export function textAt(text: Text | string, step: number): string {
  return typeof text === "string" ? text : fill(text.variants[text.choice?.at(step) ?? 0], text.values, step);
}

/** Chinese punctuation has its own space after it. */
export function joinSentences(sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(" ").replace(/(?<=[。！？；：）][”’]?) /g, "");
}
