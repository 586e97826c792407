import { signal } from "@preact/signals";
import type { Widget } from "../../controls/choices.tsx";
import { TextBox } from "../../controls/fields.tsx";
import { t } from "../../text/labels.ts";

/** Texts that are too long to keep, by their boxes. Each stays until it is shortened. */
const drafts = signal<Record<string, string | undefined>>({});

/** A box of text, which says so if it holds too much to keep. `id` tells it from every other card's. */
export function LimitedText({ id, most, label, value, onChange }: Widget<string> & { id: string; most: number }) {
  const draft = drafts.value[id];
  const change = (text: string, gesture?: object) => {
    const fits = [...text].length <= most; // Characters are counted as Python counts them.
    drafts.value = { ...drafts.value, [id]: fits ? undefined : text };
    if (fits) onChange(text, gesture);
  };
  return (
    <div class="bar controls">
      <TextBox label={label} value={draft ?? value} follows onChange={change} />
      {draft && <p class="note">{t("overLimit", { count: [...draft].length, most })}</p>}
    </div>
  );
}
