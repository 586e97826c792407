/** Beside and below a lecture's card: the list of cards, and the form. */

import { Button, CommandBar } from "../../controls/Button.tsx";
import { reveal } from "../../controls/reveal.ts";
import { t } from "../../text/labels.ts";
import { CARD_COMMANDS, restore, saveCopy } from "../commands.ts";
import { unfetched } from "../fetching.ts";
import {
  about,
  awaitsCard,
  cardAnswer,
  cardIndex,
  currentCard,
  editCard,
  lecture,
  library,
  titleOf,
  updateLibrary,
  watchLibrary,
} from "../lecture.ts";
import { CardForm } from "./CardForm.tsx";

const problem = watchLibrary(() => (library.deleted ? "deletedElsewhere" : library.kept ? null : "lectureNotKept"));

export function Editor() {
  const [card, answer] = [currentCard.value, cardAnswer.value];
  const shown = answer?.card && { ...answer.card, ...(awaitsCard.value && { markdown: "" }) };
  const form = { title: titleOf(card), shown, steps: answer?.show.steps ?? 0, mostText: about.value?.mostText ?? 0 };
  return (
    <>
      {lecture.value.cards.length > 0 && <CardForm card={card} onEdit={editCard} {...form} />}
      <Outline />
    </>
  );
}

function Outline() {
  const { id, cards } = lecture.value;
  const fetched = unfetched.value ? t("fetching", { done: cards.length - unfetched.value, count: cards.length }) : "";
  return (
    <div class="outline of-lecture">
      <ol aria-label={t("cards")}>
        {cards.map((card, index) => (
          <li key={index} ref={index === cardIndex.value ? reveal : undefined}>
            <Button
              name={`${index + 1}. ${titleOf(card) || t("noTitle")}`}
              aria-current={index === cardIndex.value ? "step" : undefined}
              onPress={() => updateLibrary(() => (library.index = index))}
            />
          </li>
        ))}
      </ol>
      <CommandBar commands={CARD_COMMANDS} />
      <p class={problem.value ? "problem" : "note"} data-testid="fetched">
        {problem.value ? t(problem.value) : fetched || t(cards.length ? "ready" : "empty")}
      </p>
      <CommandBar commands={[problem.value === "deletedElsewhere" ? restore(id) : saveCopy]} />
    </div>
  );
}
