import { t } from "../../text/labels.ts";
import { about, currentCard, editCard } from "../lecture.ts";
import { LimitedText, typedInto } from "./LimitedText.tsx";

/** The box for the notes of the card on show. */
export function Notes() {
  const [card, most] = [currentCard.value, about.value?.mostText ?? 0];
  return (
    <LimitedText
      class="notes"
      label={t("notes")}
      placeholder={t("notesHelp")}
      value={card.drafts?.notes ?? card.notes ?? ""}
      most={most}
      onChange={(notes, gesture) => editCard(typedInto(card, "notes", notes, most, { notes }), gesture)}
    />
  );
}
