/** The card on show, joined to the board's state. */

import { computed, effect } from "@preact/signals";
import { createRef } from "preact";
import { agreesToReveal, handIn } from "../assignments/assignment.ts";
import { inClass, ownAnswer, respond, votingOpen } from "../classroom/student.ts";
import { inNextFrame } from "../state/frame.ts";
import { held, onArrival, played, step, urgesPlay } from "../state/playback.ts";
import { board } from "../state/presenting.ts";
import { card, guided, locked, show, visit } from "../state/screen.ts";
import { actions } from "../state/session.ts";
import type { SendGesture } from "../state/tools.ts";
import { whenChanged } from "../state/watch.ts";
import { CodeQuestion } from "../writing/CodeQuestion.tsx";
import { canTurn, goToCard, pressTurn } from "./navigation.ts";
import { Dots, Navigation } from "./Navigation.tsx";
import { dots } from "./progress.ts";
import { Question } from "./Question.tsx";
import { colourTerms } from "./terms.ts";

const next = createRef<HTMLButtonElement>();

/** What stands in the question's fields, which may be ahead of what Python has heard. */
const given = computed(() => {
  const last = actions.value.findLast((action) => action.kind === "gesture" && action.name === "answer");
  return inClass.value ? ownAnswer.value : (last?.kind === "gesture" && last.words) || card.value?.question?.given;
});

const answer: SendGesture = (...gesture) => {
  if (gesture[0] === "reveal" && !agreesToReveal()) return;
  onArrival.playIfAnswered = true;
  respond(...gesture);
};

const focusNext = () => inNextFrame("paint", () => next.current?.focus({ preventScroll: true }));

export function CardQuestion() {
  const question = card.value?.question;
  if (!question) return null;
  if (question.coding) return <CodeQuestion key={visit.value} question={question} coding={question.coding} />;
  const props = { played: played.value, inert: inClass.value && !votingOpen.value, onGesture: answer };
  return (
    <Question key={visit.value} question={{ ...question, given: given.value ?? [] }} onLeave={focusNext} {...props} />
  );
}

/** Code is never locked, and is done with once it is right. */
const isSettled = computed(() => (card.value?.question?.coding ? card.value.question.right : !locked.value));

export function CardNavigation() {
  if (!card.value || inClass.value) return null;
  return (
    <Navigation
      can={canTurn}
      onTurn={pressTurn}
      urgesNext={isSettled.value && !urgesPlay.value}
      nextRef={next}
      onFinish={card.value.assignment?.canHandIn ? handIn.run : undefined}
    >
      <Dots dots={dots.value} current={card.value.number} onGo={goToCard} />
    </Navigation>
  );
}

effect(function keepTermsColoured() {
  const shown = show.value;
  if (card.value && shown) inNextFrame("paint", () => colourTerms(board.current, shown));
});

let lastVisit = 0;

/** On a phone, what a step has to say may be below the words. So may a class's answer, which comes as a new card. */
whenChanged([step, held, played, visit], () => {
  const selector = played.value && card.value?.question ? ".reply" : ".reading > :is(.lines:not(:empty), .measures)";
  const scroll = () =>
    [...board.current?.querySelectorAll(selector) ?? []].at(-1)?.scrollIntoView({ block: "nearest" });
  if (guided.value && (visit.value === lastVisit || inClass.value)) inNextFrame("paint", scroll);
  lastVisit = visit.value;
});
