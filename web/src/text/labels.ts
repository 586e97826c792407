/** The board's own words. They come from Python, in the person's language. */

import { signal } from "@preact/signals";
import type { Label, Labels } from "../messages.ts";
import { fill } from "./sentences.ts";

const labels = signal<Partial<Labels>>({});

export function addLabels(more: Partial<Labels>) {
  labels.value = { ...labels.peek(), ...more };
}

export function t(label: Label, values: Record<string, unknown> = {}): string {
  return fill(labels.value[label] ?? "", values);
}
