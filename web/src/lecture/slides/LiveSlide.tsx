/** The card on show, joined to the board's state. */

import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CardQuestion } from "../../cards/Card.tsx";
import { currentRound, layers, panels } from "../../classroom/hosting.ts";
import { ClassAnswers } from "../../classroom/Projector.tsx";
import { respond } from "../../classroom/student.ts";
import { Curves } from "../../plot/Curves.tsx";
import { Stage } from "../../plot/Stage.tsx";
import { inNextFrame } from "../../state/frame.ts";
import { completedStep, fast, moment, played, step } from "../../state/playback.ts";
import { presenting } from "../../state/presenting.ts";
import { visit } from "../../state/screen.ts";
import { caughtUp, client } from "../../state/session.ts";
import { whenChanged } from "../../state/watch.ts";
import { awaitsCard, cardAnswer, cardIndex, lecture, shownCard } from "../lecture.ts";
import { Ink, PEN_HANDLERS, penMode, WHOLE_SLIDE } from "../Pen.tsx";
import { fitWords } from "./fitting.ts";
import { previews } from "./previews.ts";
import { Slide } from "./Slide.tsx";

const overlay = (picture: number) => <Ink picture={picture} />;
const fetchRest = () => client.fetchRest();

/** It starts at the size that the card was measured to need. Within a card the type only shrinks, so it holds still. */
function keepFitting(slide: { current: HTMLElement | null }) {
  let most = Infinity;
  const fit = () => {
    if (slide.current) most = fitWords(slide.current, Math.min(most, measure.value)).size;
  };
  const fitAnew = () => {
    most = Infinity;
    inNextFrame("paint", fit);
  };
  const measure = computed(() => previews.value.get(shownCard.value.id)?.fit?.size ?? Infinity);
  const keyHeight = computed(() => previews.value.get(shownCard.value.id)?.keyHeight ?? 0);
  const stops = [
    // The key has room from the start for all that it will list, so the picture holds still too.
    whenChanged([visit, keyHeight], () => slide.current?.style.setProperty("--key", String(keyHeight.value))),
    whenChanged([visit, measure, presenting], fitAnew),
    whenChanged([cardAnswer, step, played, currentRound], () => inNextFrame("paint", fit)),
  ];
  return () => stops.forEach((stop) => stop());
}

export function LiveSlide() {
  const slide = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepFitting(slide), []);
  const { card, show } = cardAnswer.value ?? {};
  if (!card || !show) return null;
  const stage = { panels: panels.value, caption: show.caption, qr: card.code, overlay, onGesture: respond };
  const parts = {
    pictures: <Stage {...stage} data-pen={penMode.value} />,
    question: [<CardQuestion key="question" />, <ClassAnswers key="answers" />],
    curves: <Curves panels={show.curves} onPointerEnter={fetchRest} />,
    ink: <Ink picture={WHOLE_SLIDE} />,
  };
  // Tests read these.
  const facts = {
    "data-testid": "card",
    "data-card": awaitsCard.value ? undefined : cardIndex.value + 1,
    "data-cards": lecture.value.cards.length,
  };
  return (
    <Slide
      {...{ card, show, moment, completedStep, parts, ...facts, ...PEN_HANDLERS }}
      settings={shownCard.value}
      layers={layers.value}
      fast={fast.value}
      caughtUp={caughtUp.value}
      data-pen={penMode.value}
      slideRef={slide}
    />
  );
}
