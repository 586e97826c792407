/** The pictures: one chart for each of a show's panels. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren, HTMLAttributes } from "preact";
import type { Card, Panel } from "../messages.ts";
import { isShown } from "../state/layers.ts";
import type { SendGesture } from "../state/tools.ts";
import { t } from "../text/labels.ts";
import { Chart } from "./Chart.tsx";
import { listenForGestures } from "./gestures.ts";
import { Grips } from "./Grips.tsx";
import { isSquare } from "./layout.ts";
import { plots } from "./look.ts";
import type { Plot } from "./plot.ts";

type Shared = { onGesture: SendGesture; overlay: (picture: number) => ComponentChildren };
type Props = Shared & HTMLAttributes<HTMLDivElement> & { panels: Panel[]; caption: string; qr?: Card["code"] };

export function Stage({ panels, caption, qr, onGesture, overlay, ...rest }: Props) {
  const kinds = panels.map(({ kind }) => kind).join(" ");
  return (
    <div class="stage" data-kinds={kinds} {...rest}>
      {qr && <img src={qr.image} alt={t("qr")} title={qr.link} />}
      {panels.map((panel, index) => <Picture key={index + panel.kind} {...{ panel, index, onGesture, overlay }} />)}
      <p class="caption">{caption || (kinds === "scene" ? t("turn") : "")}</p>
    </div>
  );
}

function Picture({ panel, index, onGesture, overlay }: Shared & { panel: Panel; index: number }) {
  const { kind, title } = panel;
  const [place, isPlane] = [useSignal(""), kind === "plane" || kind === "weights"];
  const fitted = useSignal<{ plot: Plot } | null>(null);
  const onPlot = (plot: Plot) => {
    if (isPlane) plot.onAxes = () => (fitted.value = { plot });
    plots[index] = plot;
    if (isPlane) listenForGestures(plot, kind === "plane", onGesture, (text) => (place.value = text));
    return () => void (plots[index] === plot && delete plots[index]);
  };
  const surface = {
    role: isPlane ? "group" : "img",
    "aria-label": `${title} ${t("plane")}`,
    "data-testid": isPlane ? kind : undefined,
  } as const;
  return (
    <div class="cell">
      <h2 aria-hidden={!title}>{title && kind === "scene" ? t("turnTitle", { title }) : title}</h2>
      <div>
        <Chart panel={panel} frameClass={isSquare(panel) ? `${kind} square` : kind} onPlot={onPlot} {...surface}>
          {isPlane && <output class="coordinates" aria-hidden="true">{place}</output>}
          {overlay(index)}
          {fitted.value && (
            <Grips
              {...fitted.value}
              layers={panel.layers.filter((layer) => isShown(layer))}
              hasPoints={kind === "plane" && !index}
              send={onGesture}
            />
          )}
        </Chart>
      </div>
    </div>
  );
}
