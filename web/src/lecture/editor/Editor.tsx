/** Beside and below the slide: the card's form, and whether it fits and is kept. */

import { useLayoutEffect } from "preact/hooks";
import { CommandButton } from "../../controls/Button.tsx";
import { Jobs } from "../../state/background.ts";
import { t } from "../../text/labels.ts";
import { restore, saveCopy, startOwn } from "../commands.ts";
import { unfetched } from "../fetching.ts";
import { setImage } from "../files.ts";
import { areImagesKept } from "../images.ts";
import {
  about,
  awaitsCard,
  cardAnswer,
  currentCard,
  editCard,
  lecture,
  library,
  titleOf,
  watchLibrary,
} from "../lecture.ts";
import { inPoints, USUAL_SIZE } from "../slides/fitting.ts";
import { previews } from "../slides/previews.ts";
import { CardForm } from "./CardForm.tsx";

const imageJobs = new Jobs();
const problem = watchLibrary(() => {
  if (library.deleted) return "deletedElsewhere";
  return library.kept && areImagesKept(library.current.cards) ? null : "lectureNotKept";
});

export function Editor() {
  const [card, answer] = [currentCard.value, cardAnswer.value];
  const shown = answer?.card && { ...answer.card, ...(awaitsCard.value && { markdown: "" }) };
  const form = { title: titleOf(card), shown, steps: answer?.show.steps ?? 0, mostText: about.value?.mostText ?? 0 };
  useLayoutEffect(() => void (imageJobs.problem.value = ""), [card.id]);
  const onImage = (file: File) => imageJobs.run(() => setImage(card, file));
  return <CardForm card={card} onEdit={editCard} onImage={onImage} imageProblem={imageJobs.problem.value} {...form} />;
}

export function OverflowWarning() {
  const { size = USUAL_SIZE, largest = size, overflows } = previews.value.get(currentCard.value.id)?.fit ?? {};
  const points = { size: inPoints(size), largest: inPoints(largest), least: inPoints(USUAL_SIZE) };
  const warning = overflows ? t("overflows") : size < USUAL_SIZE ? t("setSmaller", points) : "";
  return <p class="problem" role="status" data-testid="overflow">{warning}</p>;
}

export function Readiness() {
  const { id, cards } = lecture.value;
  const progress = { done: cards.length - unfetched.value, count: cards.length };
  const fetched = unfetched.value ? t("fetching", progress) : cards.length ? t("ready") : "";
  const number = cards.findIndex(({ drafts }) => drafts) + 1;
  const warning = problem.value ? t(problem.value) : number ? t("notReady", { number }) : "";
  const offer = !id ? startOwn : problem.value === "deletedElsewhere" ? restore(id) : saveCopy;
  return (
    <div class="readiness">
      <p class={warning ? "problem" : "note"} data-testid="fetched">
        {warning || fetched}
      </p>
      {!id && <p class="note">{t("isReadyMade")}</p>}
      <CommandButton command={offer} />
    </div>
  );
}
