/** The tables below the board. They follow it after a pause, so that the picture never waits for them. */

import { computed, effect, signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Button } from "../controls/Button.tsx";
import type * as Messages from "../messages.ts";
import { DRAG_PAUSE_MS, dragging } from "../state/frame.ts";
import { fast, futureHidden, player, step } from "../state/playback.ts";
import { addPoint, editPoints, rows, setPoint } from "../state/points.ts";
import { editing, show } from "../state/screen.ts";
import { client, notice, online, settled } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { Grid } from "./Grid.tsx";
import { PointTable } from "./PointTable.tsx";
import { StepTable } from "./StepTable.tsx";

const PAUSE_MS = 120;

const [inSight, inUse] = [signal(false), signal(false)];
const present = computed(() => ({
  show: show.value,
  step: step.value,
  futureHidden: futureHidden.value,
  rows: rows.value,
  editing: editing.value,
}));
const listed = signal(present.peek());
const listedStep = computed(() => listed.value.step);
/** Out of sight, they also wait for an edit's answer, the end of a drag, and a run that races by. */
const isDue = computed(() => inSight.value || !(fast.value || dragging.value || (!settled.value && online.value)));
const isBehind = computed(() => present.value !== listed.value);
let timer: ReturnType<typeof setTimeout> | undefined;

effect(function followTheBoard() {
  if (!isDue.value || present.value === listed.value) return;
  timer ??= setTimeout(() => {
    timer = undefined;
    if (isDue.value) listed.value = present.value;
  }, dragging.peek() ? DRAG_PAUSE_MS : PAUSE_MS);
});

function watchSight(tables: HTMLElement | null) {
  const observer = new IntersectionObserver((entries) => (inSight.value = Boolean(entries.at(-1)?.isIntersecting)));
  if (tables) observer.observe(tables);
  return () => observer.disconnect();
}

export function Tables({ folded }: { folded: boolean }) {
  return (
    <details class="folder" key={folded} {...(!folded && { open: true })}>
      <summary hidden={!folded}>{t("tables")}</summary>
      <div class="tables" aria-busy={isBehind} ref={watchSight}>
        <div onFocusIn={() => (inUse.value = true)} onFocusOut={() => (inUse.value = false)}>
          <Sections />
          <Result />
          <Points />
        </div>
        <Steps />
      </div>
    </details>
  );
}

function Sections() {
  const { show, futureHidden } = listed.value;
  const sections = show?.sections.filter((section) => !(section.tells_ending && futureHidden)) ?? [];
  return <>{sections.map((section) => <Section key={section.title} {...section} />)}</>;
}

function Section({ title, paragraphs, grid, offer, step }: Messages.Section) {
  const element = useRef<HTMLElement>(null);
  const go = () => {
    player.go(step);
    element.current?.closest(".board")?.querySelector(".stage")?.scrollIntoView({ block: "end" });
  };
  return (
    <section ref={element} class="listing section" data-testid="section">
      <div class="heading">
        <h2>{title}</h2>
      </div>
      {paragraphs.map((words) => <p key={words}>{words}</p>)}
      <Grid grid={grid} step={listedStep} />
      {offer && <Button name={offer} onPress={go} />}
    </section>
  );
}

function Result() {
  const { show, futureHidden } = listed.value;
  return (
    <section class="listing" data-testid="result" hidden={futureHidden}>
      {show?.result && (
        <div class="heading">
          <h2>{show.result.title}</h2>
        </div>
      )}
      <Grid grid={show?.result} />
    </section>
  );
}

/** Someone who works in the table sees each change at once. */
function Points() {
  const from = inUse.value ? { rows: rows.value, editing: editing.value } : listed.value;
  const handlers = { onAdd: addPoint, onSet: setPoint, onAction: editPoints };
  return from.editing && <PointTable rows={from.rows} editing={from.editing} refusal={notice.value} {...handlers} />;
}

function Steps() {
  const { show, step, futureHidden } = listed.value;
  if (!show) return null;
  const [known, onGo] = [futureHidden ? step : show.steps, (to: number) => player.go(to)];
  return <StepTable {...show} step={step} known={known} onGo={onGo} onPointerEnter={() => client.fetchRest()} />;
}
