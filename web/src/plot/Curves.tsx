/** The curve beside the plane, with a choice of measures. A click or a drag on it goes to that step. */

import { useSignal } from "@preact/signals";
import type { Panel } from "../messages.ts";
import { Key } from "../run/Legend.tsx";
import { futureHidden, lastKnown, player } from "../state/playback.ts";
import { t } from "../text/labels.ts";
import { Chart } from "./Chart.tsx";
import type { Plot } from "./plot.ts";

const MARGINS = { l: 52, r: 14, t: 10, b: 50 };
/** Height is scarce, so a curve over the steps has their name, if it is short, at the end of its axis. */
const LOW_MARGINS = { l: 44, r: 68, t: 10, b: 26 };

function listenForJumps(plot: Plot) {
  const jump = (event: PointerEvent) => {
    if (event.type === "pointerdown") plot.surface.setPointerCapture(event.pointerId);
    if (!plot.surface.hasPointerCapture(event.pointerId) || plot.panel?.kind !== "curve") return;
    player.go(Math.min(plot.locate(event).x, player.lastKnown));
  };
  plot.surface.addEventListener("pointerdown", jump);
  plot.surface.addEventListener("pointermove", jump);
}

export function Curves({ panels, onPointerEnter }: { panels: Panel[]; onPointerEnter: () => void }) {
  const chosen = useSignal("");
  const panel = panels.find(({ title }) => title === chosen.value) ?? panels.at(0);
  if (!panel) return <div class="curves" hidden />;
  // With the future hidden, the axis must not give the length of the run away.
  const doublings = Math.max(0, Math.ceil(Math.log2((lastKnown.value + 1) / 10)));
  const last = futureHidden.value ? 10 * 2 ** doublings : lastKnown.value || 1;
  const across = panel.kind === "curve" ? (panel.layout.xaxis as { title: { text: string } }).title.text : "";
  const isLow = across && across.length <= (/\p{sc=Han}/u.test(across) ? 4 : 10);
  const steps = {
    ...(isLow && { title: { text: "" } }),
    range: [-0.025 * last, 1.025 * last],
    ...(last <= 15 && { dtick: 1 }),
  };
  const xaxis = panel.kind === "curve" ? steps : undefined;
  const choice = (
    <select
      aria-label={t("curve")}
      value={panel.title}
      onChange={(event) => (chosen.value = event.currentTarget.value)}
    >
      {panels.map(({ title }) => <option key={title} value={title}>{title}</option>)}
    </select>
  );
  return (
    <div class="curves" onPointerEnter={onPointerEnter}>
      <div class="heading">
        {panels.length > 1 ? choice : <b>{panel.title}</b>}
        <Key layers={panel.layers} />
      </div>
      <Chart
        panel={panel}
        xaxis={xaxis}
        margins={isLow ? LOW_MARGINS : MARGINS}
        patient
        onPlot={listenForJumps}
        data-testid="curve"
      />
      {isLow && <span class="across">{across}</span>}
    </div>
  );
}
