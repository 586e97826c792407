import type { Widget } from "../../controls/choices.tsx";
import { TextBox } from "../../controls/fields.tsx";
import type { CardSettings, Label } from "../../messages.ts";
import { t } from "../../text/labels.ts";

type Props = Widget<string> & { most: number; class?: string; placeholder?: string };

/** Characters are counted as Python counts them. */
export const lengthOf = (text: string) => [...text].length;

/**
 * The edit that typing makes to a card. A text over the limit is kept as a draft, and its field stays as it was.
 * `changes` is the edit if it is within the limit.
 */
export function typedInto(card: CardSettings, field: Label, text: string, most: number, changes: CardSettings) {
  const { [field]: _draft, ...others } = card.drafts ?? {};
  if (lengthOf(text) > most) return { drafts: { ...others, [field]: text } };
  return { ...changes, drafts: Object.keys(others).length ? others : undefined };
}

/** A box of text, which says so if it holds too much. */
export function LimitedText({ most, label, value, placeholder = "", class: look = "", onChange }: Props) {
  const count = lengthOf(value);
  return (
    <div class={`limited ${look}`}>
      <TextBox label={label} value={value} area={{ placeholder }} follows onChange={onChange} />
      {count > most && <p class="problem" role="alert">{t("overLimit", { count, most })}</p>}
    </div>
  );
}
