/** The form in which a teacher edits the card on show. */

import { useRef } from "preact/hooks";
import { Boxes, Choice, Select } from "../../controls/choices.tsx";
import { FileField, NumberField } from "../../controls/fields.tsx";
import type { Card, CardSettings, Label, LectureCard, Piece } from "../../messages.ts";
import { t } from "../../text/labels.ts";
import { optionsIn, rightAmong } from "../options.ts";
import { LimitedText, typedInto } from "./LimitedText.tsx";

const PICTURES = ["board", "image", "code", "none"] as const;
const PIECES: Piece[] = ["readouts", "story", "curves", "grid"];
const QUESTIONS = ["choice", "mistakes", "update", "line"] as const;
const LOOKS: Partial<Record<Label, string>> = { title: "one-line", words: "roomy", alt: "one-line" };

type Props = {
  card: LectureCard;
  title: string;
  /** What Python made of the card, which has what the card leaves to its lesson. */
  shown?: Card | null;
  steps: number;
  mostText: number;
  onEdit: (changes: CardSettings, gesture?: object) => void;
  onImage: (file: File) => void;
  /** Why the last image was refused. */
  imageProblem: string;
};

export function CardForm({ card, title, shown, steps, mostText, onEdit, onImage, imageProblem }: Props) {
  /** The card as it was before this spell of typing. */
  const typing = useRef<{ gesture?: object; card: LectureCard }>({ card });
  const { picture = "board", first = 0, right = 0 } = card;
  const hasOwn = card.card || (card.page === "practice" && card.part !== "challenges");
  const question = card.question ?? (hasOwn ? null : "");
  const kinds = [...(hasOwn ? [null] : []), "", ...QUESTIONS.slice(0, picture === "board" ? undefined : 1)] as const;
  const rights = [t("none"), ...optionsIn(card.options).map((line) => line.slice(0, 40))];
  const stepOf = (value: number | null) => Math.max(0, Math.min(Math.round(value ?? 0), steps));

  const text = (label: Label, value: string | undefined, changes: (text: string, gesture?: object) => CardSettings) => (
    <LimitedText
      class={LOOKS[label]}
      label={t(label)}
      placeholder={label === "words" ? t("wordsExample") : ""}
      value={card.drafts?.[label] ?? value ?? ""}
      most={mostText}
      onChange={(typed, gesture) => onEdit(typedInto(card, label, typed, mostText, changes(typed, gesture)), gesture)}
    />
  );
  const setOptions = (options: string, gesture?: object) => {
    if (gesture !== typing.current.gesture) typing.current = { gesture, card };
    return { options, right: rightAmong(options, typing.current.card) };
  };
  const setRight = (right: number) => {
    typing.current = { card };
    onEdit({ right });
  };
  const setLast = (last: number | null) =>
    onEdit({ last: last === null || stepOf(last) === steps ? null : stepOf(last) });
  // Two of the questions ask about one step, so the card ends there unless the teacher then says otherwise.
  const setQuestion = (question: CardSettings["question"]) =>
    onEdit({ question, ...((question === "mistakes" || question === "update") && { last: first }) });

  return (
    <div class="editor panel">
      {text("title", title, (title) => ({ title }))}
      {text("words", card.words ?? shown?.markdown, (words) => ({ words }))}
      <p class="note">{t("wordsHelp")}</p>
      <section>
        <Choice
          label={t("picture")}
          value={picture}
          options={PICTURES}
          names={PICTURES.map((each) => t(each === "none" ? "noPicture" : each))}
          onChange={(picture) => onEdit({ picture })}
        />
        {imageProblem && <p class="problem" role="alert">{imageProblem}</p>}
        {picture === "image" && (
          <>
            <FileField label={t("imageFile")} onChange={(file) => file && onImage(file)} />
            {text("alt", card.alt, (alt) => ({ alt }))}
          </>
        )}
        {picture === "board" && (
          <>
            <div class="pair">
              <NumberField label={t("first")} value={first} onChange={(to) => onEdit({ first: stepOf(to) })} />
              <NumberField label={t("last")} value={shown?.steps?.[1] ?? null} onChange={setLast} />
            </div>
            <Boxes
              label={t("beside")}
              value={card.beside ?? shown?.beside ?? []}
              {...among(PIECES)}
              onChange={(beside) => onEdit({ beside })}
            />
          </>
        )}
      </section>
      <section>
        <Select
          label={t("question")}
          value={question}
          options={kinds}
          names={kinds.map((kind) => t((kind ?? "cardsOwn") || "none"))}
          onChange={setQuestion}
        />
        {question && text("askWords", card.ask, (ask) => ({ ask }))}
        {question === "choice" && (
          <>
            {text("options", card.options, setOptions)}
            <Select
              label={t("right")}
              value={rights[right] ? right : 0}
              options={[...rights.keys()]}
              names={rights}
              onChange={setRight}
            />
          </>
        )}
      </section>
    </div>
  );
}

/** Options that are named by their labels. */
function among<Option extends Label>(options: readonly Option[]) {
  return { options, names: options.map((option) => t(option)) };
}
