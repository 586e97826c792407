import { signal } from "@preact/signals";
import type { Widget } from "../../controls/choices.tsx";
import { TextBox } from "../../controls/fields.tsx";
import { t } from "../../text/labels.ts";

/** `id` tells the box from every other card's. */
type Props = Widget<string> & { id: string; most: number; class?: string; placeholder?: string };

/** Texts that are too long to keep, by their boxes. Each stays until it is shortened. */
const drafts = signal<Record<string, string | undefined>>({});

/** A box of text, which says so if it holds too much to keep. */
export function LimitedText({ id, most, label, value, placeholder = "", class: look = "", onChange }: Props) {
  const draft = drafts.value[id];
  const change = (text: string, gesture?: object) => {
    const fits = [...text].length <= most; // Characters are counted as Python counts them.
    drafts.value = { ...drafts.value, [id]: fits ? undefined : text };
    if (fits) onChange(text, gesture);
  };
  return (
    <div class={`limited ${look}`}>
      <TextBox label={label} value={draft ?? value} area={{ placeholder }} follows onChange={change} />
      {draft && <p class="problem" role="alert">{t("overLimit", { count: [...draft].length, most })}</p>}
    </div>
  );
}
