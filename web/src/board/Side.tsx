/** All that stands beside the picture. */

import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Student } from "../assignments/Assignment.tsx";
import { CardNavigation, CardQuestion } from "../cards/Card.tsx";
import { useFitting } from "../cards/fitting.ts";
import { dots } from "../cards/progress.ts";
import { TERM_HANDLERS } from "../cards/terms.ts";
import { Phone } from "../classroom/Phone.tsx";
import { inClass } from "../classroom/student.ts";
import { operate } from "../commands/operate.ts";
import { Controls } from "../controls/Controls.tsx";
import { Prose } from "../controls/Prose.tsx";
import type { Show, Text } from "../messages.ts";
import { Curves } from "../plot/Curves.tsx";
import { guide, Introduction, Title } from "../run/Guide.tsx";
import { Lines, Pseudocode, Readouts, Story, Verdict } from "../run/Story.tsx";
import { completedStep, fast, moment } from "../state/playback.ts";
import { card, guided, show, visit } from "../state/screen.ts";
import { caughtUp, client, prefer, preference } from "../state/session.ts";
import { Grid } from "../tables/Grid.tsx";
import { t } from "../text/labels.ts";
import { Actions, Tools } from "./Actions.tsx";
import { Status } from "./Status.tsx";
import { hasToolbar } from "./Toolbar.tsx";

/** Tests read these. */
const cardFacts = computed(() => {
  if (!card.value) return {};
  const { number, question } = card.value;
  return {
    "data-testid": "card",
    "data-card": number,
    "data-cards": dots.value.length || undefined,
    "data-question": question ? question.form || "goal" : undefined,
  };
});

const wantsArithmetic = preference("arithmetic");
const fetchRest = () => client.fetchRest();
const accept = (values: Record<string, unknown>) => client.do({ kind: "set", values });

function SideControls() {
  return <Controls key={visit.value} tools={show.value?.controls ?? []} caughtUp={caughtUp.value} onUse={operate} />;
}

/** The words on each step, and then the verdict. Under a guide, the arithmetic comes last, and folds away. */
function Steps({ story, prompt, verdict, steps }: Show) {
  const playing = { moment, fast: fast.value };
  // Code has its verdict beside the editor.
  const ending = !card.value?.question?.coding && (
    <Verdict verdict={verdict} steps={steps} moment={moment} onAccept={accept} />
  );
  if (!guide.value) {
    return (
      <>
        <Story story={story} prompt={prompt} {...playing} />
        {ending}
      </>
    );
  }
  const isNote = ({ style }: Text) => style.includes("note");
  const toggle = ({ currentTarget: fold }: { currentTarget: HTMLDetailsElement }) => {
    if (fold.open === Boolean(wantsArithmetic.value)) return;
    prefer({ arithmetic: fold.open });
    fold.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="steps" data-testid="story">
      <div class="remarks">
        <Lines story={story.filter(isNote)} {...playing} />
        {ending}
      </div>
      <details class="arithmetic" open={Boolean(wantsArithmetic.value)} onToggle={toggle}>
        <summary>{t("showArithmetic")}</summary>
        <Lines story={story.filter((text) => !isNote(text))} {...playing} />
      </details>
    </div>
  );
}

export function Side() {
  const reading = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (reading.current && (reading.current.scrollTop = 0)), [visit.value]);
  useFitting(reading);
  if (!show.value) return null;
  const { readouts, curves, grid, pseudocode } = show.value;
  const algorithm = <Pseudocode pseudocode={pseudocode} moment={moment} />;
  return (
    <div class="side panel" {...cardFacts.value}>
      <Tools place="top" />
      <div class="reading" ref={reading} role="group" aria-labelledby="title" tabIndex={card.value ? 0 : undefined}>
        <Title />
        <Introduction onAccept={accept} />
        {card.value && <Prose class="card words" html={card.value.words} {...TERM_HANDLERS} />}
        <Student />
        <SideControls />
        <CardQuestion />
        {inClass.value && <Phone />}
        {guided.value && algorithm}
        <div class="measures">
          <Readouts readouts={readouts} moment={moment} />
          <Curves panels={curves} onPointerEnter={fetchRest} />
        </div>
        <Grid grid={grid} step={completedStep} />
        <Steps {...show.value} />
        {!guided.value && pseudocode?.beside && algorithm}
      </div>
      <Status />
      <Tools place="data" />
      {!hasToolbar.value && <Actions />}
      <CardNavigation />
    </div>
  );
}
