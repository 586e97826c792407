/** A card drawn once from its recording, out of sight and at a projector's size. What is left is plain markup. */

import { signal } from "@preact/signals";
import { render } from "preact";
import { FORMS } from "../../cards/forms/index.ts";
import { Question } from "../../cards/Question.tsx";
import { colourTerms } from "../../cards/terms.ts";
import { SampleTally } from "../../classroom/Tally.tsx";
import { classes } from "../../controls/classes.ts";
import type { Layer, LectureCard, Panel, ViewAnswer } from "../../messages.ts";
import { sceneImage } from "../../plot/internals.ts";
import { look } from "../../plot/look.ts";
import { Plot } from "../../plot/plot.ts";
import { Key } from "../../run/Legend.tsx";
import type { Moment } from "../../state/player.ts";
import { t } from "../../text/labels.ts";
import { recordings } from "../lecture.ts";
import { inkOn, Strokes, WHOLE_SLIDE } from "../Pen.tsx";
import { type Fit, fitWords } from "./fitting.ts";
import { Slide } from "./Slide.tsx";

/** A card as it opens or, with its question answered, one step on or at its last step. */
const POSES = ["start", "under way", "end"] as const;
type Pose = (typeof POSES)[number];
/** On paper a slide is light, and its links are written out. */
type Medium = "light" | "dark" | "paper";
type Posed = { settings: LectureCard; answer: ViewAnswer; moment: Moment; medium: Medium; votes?: "counted" | "shown" };
/** `keyHeight` is the most that the picture's key takes, as a share of the slide's width. */
export type DrawnStill = { element: HTMLElement; fit: Fit; keyHeight: number };

const SAMPLE_LAYER = { name: "class", swatch: "line violet", shown: true } as Layer;

const themeOf = (medium: Medium) => (medium === "paper" ? "light" : medium);

/** Nothing, if the card has not been recorded. */
function posed(settings: LectureCard, pose: Pose, medium: Medium): Posed | null {
  const answer = recordings.view(settings, pose !== "start");
  if (!answer?.card) return null;
  const { steps: [first, last] = [0, 0], opensOnMistake } = answer.card;
  const opening = opensOnMistake && last > first ? { step: first + 1, move: 0 } : { step: first, move: 1 };
  const later = { step: pose === "end" ? last : Math.min(first + 1, last), move: 1 };
  const moment = { ...(pose === "start" ? opening : later), futureHidden: Boolean(settings.hide) };
  return { settings, answer, moment, medium };
}

function Frame({ panel, strokes = [] }: { panel: Panel; strokes?: number[][] }) {
  return (
    <div class={`chart ${panel.kind}`}>
      <div class="canvas" />
      <div class="surface">
        <div class="overlay">
          <Strokes strokes={strokes} />
        </div>
      </div>
    </div>
  );
}

function Still({ settings, answer: { show, card, language }, moment, medium, votes }: Posed) {
  const { question, code } = card!;
  const [curve] = show.curves;
  const label = votes === "shown" && question && FORMS[question.form].votesKey;
  const votesLayer = label ? [{ ...SAMPLE_LAYER, label: t(label) }] : [];
  const pictures = (
    <div class="stage" data-kinds={show.panels.map(({ kind }) => kind).join(" ")}>
      {code && <img src={code.image} alt={t("qr")} />}
      {show.panels.map((panel, index) => (
        <div key={index} class="cell">
          <h2>{panel.title}</h2>
          <div>
            <Frame panel={panel} strokes={inkOn(settings, index)} />
          </div>
        </div>
      ))}
      <p class="caption">{show.caption}</p>
    </div>
  );
  const parts = {
    pictures,
    question: question && (
      <>
        <Question question={question} played={question.done} onGesture={() => {}} />
        {votes && <SampleTally question={question} hasBars={votes === "shown"} />}
      </>
    ),
    curves: curve && (
      <div class="curves">
        <div class="heading">
          <b>{curve.title}</b>
          <Key layers={curve.layers} />
        </div>
        <Frame panel={curve} />
      </div>
    ),
    ink: (
      <div class="overlay">
        <Strokes strokes={inkOn(settings, WHOLE_SLIDE)} />
      </div>
    ),
  };
  return (
    <div
      class={classes({ "board still-slide": true, "on-paper": medium === "paper" })}
      data-theme={themeOf(medium)}
      lang={language}
    >
      <Slide
        {...{ settings, show, parts }}
        card={card!}
        layers={[...votesLayer, ...show.panels.flatMap((panel) => panel.layers)]}
        moment={signal(moment)}
        completedStep={signal(moment.move < 1 ? moment.step - 1 : moment.step)}
      />
    </div>
  );
}

/** The slide is on the page only while `read` runs. */
function withStill<T>(still: Posed, read: (slide: HTMLElement) => T): T {
  const holder = document.body.appendChild(Object.assign(document.createElement("div"), { className: "still-holder" }));
  try {
    render(<Still {...still} />, holder);
    return read(holder.querySelector<HTMLElement>(".slide")!);
  } finally {
    render(null, holder);
    holder.remove();
  }
}

function drawPictures(slide: HTMLElement, { answer: { show }, moment, medium }: Posed): HTMLElement {
  const plain = { ...look.peek(), theme: themeOf(medium), chosenLayers: {}, litLayer: "", rows: [], pointed: -1 };
  const panels = [...show.panels, ...show.curves];
  const plots = [...slide.querySelectorAll<HTMLElement>(".chart")].map((frame, index) => {
    const plot = new Plot(frame);
    plot.measure();
    plot.draw(panels[index], moment, plain);
    return plot;
  });
  colourTerms(slide, show);
  const copy = slide.parentElement!.cloneNode(true) as HTMLElement;
  for (const [index, canvas] of copy.querySelectorAll(".canvas").entries()) {
    if (plots[index].panel?.kind !== "scene") continue;
    // A copy of a WebGL canvas is blank.
    canvas.replaceChildren(Object.assign(document.createElement("img"), { src: sceneImage(plots[index].canvas) }));
  }
  for (const plot of plots) plot.close();
  return copy;
}

/** A card's poses in a live class: first with a count of the answers, and then with their bars. */
function withVotes(stills: Posed[]): Posed[] {
  if (!stills[0].answer.card?.polls) return stills;
  return [{ ...stills[0], votes: "counted" }, ...stills.map((still): Posed => ({ ...still, votes: "shown" }))];
}

/**
 * A card that asks something is drawn as it opens, unless it is to be `answered`. So is one that starts at a step of the
 * teacher's choice. Any other is drawn at its end. Its type has the size that fits all of its poses, as on the projector,
 * with room for the bars if it is `inClass`. There is none of a card that has not been recorded.
 */
export function drawStill(card: LectureCard, medium: Medium, { answered = false, inClass = false } = {}) {
  const stills = POSES.flatMap((pose) => posed(card, pose, medium) ?? []);
  if (!stills.length) return undefined;
  let keyHeight = 0;
  const fit = (inClass ? withVotes(stills) : stills).reduce((least: Fit, still) => {
    const fit = withStill(still, (slide) => {
      keyHeight = Math.max(
        keyHeight,
        slide.querySelector<HTMLElement>(":scope > .legend")!.offsetHeight / slide.offsetWidth,
      );
      return fitWords(slide, least.size);
    });
    return { ...fit, overflows: fit.overflows || least.overflows };
  }, { size: Infinity, largest: Infinity, overflows: false });
  const still = stills[POSES.indexOf((recordings.asks(card) ? !answered : card.first) ? "start" : "end")];
  const element = withStill(still, (slide) => {
    fitWords(slide, fit.size);
    return drawPictures(slide, still);
  });
  return { element, fit, keyHeight };
}
