import { t } from "../../text/labels.ts";
import { about, currentCard, editCard } from "../lecture.ts";
import { LimitedText } from "./LimitedText.tsx";

/** The box for the notes of the card on show. */
export function Notes() {
  const { id, notes = "" } = currentCard.value;
  return (
    <LimitedText
      id={`${id} notes`}
      class="notes"
      label={t("notes")}
      placeholder={t("notesHelp")}
      value={notes}
      most={about.value?.mostText ?? 0}
      onChange={(notes, gesture) => editCard({ notes }, gesture)}
    />
  );
}
