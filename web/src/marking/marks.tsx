/** A mark as a sign, which differs in shape as well as in colour. */

import type { Label, StudentRow } from "../messages.ts";
import { t } from "../text/labels.ts";

type Mark = StudentRow["marks"][number];

const SIGNS: Record<Mark, [string, Label]> = {
  right: ["✓", "markedRight"],
  wrong: ["✗", "markedWrong"],
  blank: ["–", "markedBlank"],
  shown: ["○", "markedShown"],
  unmarked: ["?", "markedNot"],
};

export const markWords = (mark: Mark) => t(SIGNS[mark][1]);

type Props = { mark: Mark; number: number; onPress: () => void; tabIndex?: number; "aria-current"?: boolean };

export function MarkButton({ mark, number, onPress, ...rest }: Props) {
  const name = t("questionMark", { number, mark: markWords(mark) });
  return (
    <button type="button" class="sign" data-mark={mark} aria-label={name} title={name} onClick={onPress} {...rest}>
      {SIGNS[mark][0]}
    </button>
  );
}

export function MarksKey() {
  return (
    <p class="bar note">
      {Object.entries(SIGNS).map(([mark, [sign, label]]) => (
        <span key={mark} class="group">
          <span class="sign" data-mark={mark} aria-hidden>{sign}</span>
          {t(label)}
        </span>
      ))}
    </p>
  );
}
