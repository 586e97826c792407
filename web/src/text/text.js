/** Fills Python's sentences with the numbers of one step. Numbers are written as `numerals.py` writes them. */

/** @import {Words} from "../board/types.js" */
import { Track } from "../engine/wire.js";

const LONGEST_VECTOR = 6;
const FEATURES = ["x⁽¹⁾", "x⁽²⁾", "x⁽³⁾"];

/** @param {number | null} value */
export function number(value) {
  if (value === null || !Number.isFinite(value)) return "—";
  let tidy = Number(value.toPrecision(13));
  if (tidy !== Number(value.toPrecision(9))) {
    const wholeDigits = Number(tidy.toExponential().split("e")[1]) + 1;
    tidy = Number(value.toPrecision(Math.min(13, Math.max(5, wholeDigits))));
  }
  return String(tidy).replaceAll("-", "−");
}

/**
 * A number as people type it: with a decimal point or comma, or with commas between thousands.
 * @param {string} text
 * @returns {number} NaN if it is none, or if it is like "2,500", which can be read in two ways.
 */
export function typedNumber(text) {
  const plain = text.normalize("NFKC").replace("−", "-").replace("。", ".").trim();
  const isGrouped = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain);
  if (isGrouped && /^[^,]+,(?!000)\d{3}$/.test(plain)) return Number.NaN;
  const decimal = isGrouped ? plain.replaceAll(",", "") : plain.replace(",", ".");
  const value = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(decimal) ? Number(decimal) : Number.NaN;
  return Number.isFinite(value) ? value : Number.NaN;
}

/** @param {number[]} values */
function vector(values) {
  const short = values.length <= LONGEST_VECTOR;
  const entries = (short ? values : values.slice(0, LONGEST_VECTOR - 2)).map(number);
  return `(${entries.join(", ")}${short ? "" : ", …"})`;
}

/** @param {number[]} line The weights, then the bias. */
function linear(line) {
  const terms = line.flatMap((value, index) => {
    const name = index < line.length - 1 ? FEATURES[index] : "";
    const size = name && Math.abs(value) === 1 ? "" : number(Math.abs(value));
    return value === 0 ? [] : [`${value < 0 ? "−" : "+"} ${size}${name}`];
  });
  return terms.join(" ").replace(/^\+ /, "").replace(/^− /, "−") || "0";
}

/**
 * @param {string} template
 * @param {Record<string, any>} values
 */
export function fill(template, values, step = 0) {
  return template.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, form) => {
    const value = values[name] instanceof Track ? values[name].at(step) : values[name];
    if (typeof value === "string") return value;
    if (Array.isArray(value)) return form === "linear" ? linear(value) : vector(value);
    return form === "factor" && value < 0 ? `(${number(value)})` : number(value);
  });
}

/**
 * @param {Words} words
 * @param {number} step
 */
export function tell(words, step) {
  return fill(words.variants[words.choice ? words.choice.at(step) : 0], words.values, step);
}
