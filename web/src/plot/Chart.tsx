import type { HTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Panel } from "../messages.ts";
import { DRAG_PAUSE_MS, dragging, inNextFrame } from "../state/frame.ts";
import { moment } from "../state/playback.ts";
import { whenChanged } from "../state/watch.ts";
import type { Axis, Margin } from "./layout.ts";
import { look } from "./look.ts";
import { Plot } from "./plot.ts";

type Props = HTMLAttributes<HTMLDivElement> & {
  panel: Panel;
  xaxis?: Axis;
  margins?: Margin;
  /** A new panel is drawn a frame late, and in a drag later still, so that the main picture does not wait for it. */
  patient?: boolean;
  onPlot: (plot: Plot) => void | (() => void);
  frameClass?: string;
};

/** A place for a plot, which follows the run by itself. The other attributes and the children go to its surface. */
export function Chart({ panel, xaxis, margins, patient, onPlot, frameClass = "", ...surface }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const wanted = useRef({ panel, xaxis });
  const repaint = useRef(() => {});
  wanted.current = { panel, xaxis };

  useLayoutEffect(() => {
    const plot = new Plot(frame.current!);
    let [known, delay] = [undefined as Panel | undefined, "none" as "none" | "running" | "over"];
    const goOn = () => {
      delay = "over";
      repaint.current();
    };
    const draw = () => {
      const { panel, xaxis } = wanted.current;
      if (!plot.frame.isConnected || delay === "running") return;
      const isNew = panel !== known;
      if (isNew && patient && delay === "none") {
        delay = "running";
        return void requestAnimationFrame(() => setTimeout(goOn, dragging.peek() ? DRAG_PAUSE_MS : 0));
      }
      [known, delay] = [panel, "none"];
      // Another card may have another layout. Waiting to be told of its size would cost a second draw.
      if (isNew) plot.measure();
      plot.draw(panel, moment.value, look.value, xaxis, margins);
    };
    repaint.current = () => inNextFrame("paint", draw);
    const resizes = new ResizeObserver(() => {
      plot.measure();
      repaint.current();
    });
    resizes.observe(plot.frame);
    for (const type of ["gotpointercapture", "lostpointercapture"]) {
      plot.surface.addEventListener(type, () => {
        plot.isHeld = type === "gotpointercapture";
        if (!plot.isHeld) repaint.current();
      });
    }
    const [stop, release] = [whenChanged([moment, look], repaint.current), onPlot(plot)];
    return () => {
      stop();
      release?.();
      resizes.disconnect();
      plot.close();
    };
  }, []);
  useLayoutEffect(() => repaint.current());

  return (
    <div class={`chart ${frameClass}`} ref={frame}>
      <div class="canvas" aria-hidden="true" />
      <div class="surface" {...surface} />
    </div>
  );
}
