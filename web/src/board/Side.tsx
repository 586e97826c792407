/** All that stands beside the picture. */

import { computed } from "@preact/signals";
import { CardNavigation, CardQuestion } from "../cards/Card.tsx";
import { dots, isNewcomer } from "../cards/progress.ts";
import { TERM_HANDLERS } from "../cards/terms.ts";
import { layers } from "../classroom/hosting.ts";
import { Phone } from "../classroom/Phone.tsx";
import { ClassAnswers } from "../classroom/Projector.tsx";
import { inClass } from "../classroom/student.ts";
import { operate } from "../commands/operate.ts";
import { Button } from "../controls/Button.tsx";
import { Controls } from "../controls/Controls.tsx";
import { Prose } from "../controls/Prose.tsx";
import { awaitsCard, cardIndex, lecture, lecturing } from "../lecture/lecture.ts";
import { Curves } from "../plot/Curves.tsx";
import { Key, LayerSwitches } from "../run/Legend.tsx";
import { Pseudocode, Readouts, Story, Verdict } from "../run/Story.tsx";
import { completedStep, fast, moment } from "../state/playback.ts";
import { presenting } from "../state/presenting.ts";
import { card, guided, page, show, visit } from "../state/screen.ts";
import { caughtUp, client } from "../state/session.ts";
import { Grid } from "../tables/Grid.tsx";
import { t } from "../text/labels.ts";
import { Status } from "./Status.tsx";

/** Tests read these. */
const cardFacts = computed(() => {
  if (!card.value) return {};
  const { number, question } = card.value;
  return {
    "data-testid": "card",
    "data-card": awaitsCard.value ? undefined : lecturing.value ? cardIndex.value + 1 : number,
    "data-cards": (lecturing.value ? lecture.value.cards : dots.value).length || undefined,
    "data-question": question ? question.form || "goal" : undefined,
  };
});

const fetchRest = () => client.fetchRest();
const accept = (values: Record<string, unknown>) => client.do({ kind: "set", values });

function SideControls() {
  return <Controls key={visit.value} tools={show.value?.controls ?? []} caughtUp={caughtUp.value} onUse={operate} />;
}

function Welcome() {
  return isNewcomer.value && (
    <p class="welcome">
      <span>{t("welcome")}</span>
      <Button name={t("firstLesson")} onPress={() => client.go(page.value?.firstLesson ?? {})} />
    </p>
  );
}

export function Side() {
  if (!show.value) return null;
  const { welcome, readouts, curves, grid, story, prompt, verdict, steps, pseudocode } = show.value;
  const algorithm = <Pseudocode pseudocode={pseudocode} moment={moment} />;
  return (
    <div class="side" {...cardFacts.value}>
      <Status />
      {welcome && <Welcome />}
      {card.value && <Prose class="card words" html={card.value.words} {...TERM_HANDLERS} />}
      <SideControls />
      <CardQuestion />
      {lecturing.value && <ClassAnswers />}
      {inClass.value && <Phone />}
      {guided.value && algorithm}
      <Readouts readouts={readouts} moment={moment} />
      <Curves panels={curves} onPointerEnter={fetchRest} />
      <Grid grid={grid} step={completedStep} />
      <Story story={story} prompt={prompt} moment={moment} fast={fast.value} />
      <Verdict verdict={verdict} steps={steps} moment={moment} onAccept={accept} />
      {!guided.value && pseudocode?.beside && algorithm}
      {presenting.value && !guided.value ? <LayerSwitches layers={layers.value} /> : <Key layers={layers.value} />}
      <CardNavigation />
    </div>
  );
}
