/** The words beside the plane: the numbers of this step, its explanation, and how the run ends. */

import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button.tsx";
import { classes } from "../controls/classes.ts";
import type { Show } from "../messages.ts";
import type { Moment } from "../state/player.ts";
import { t } from "../text/labels.ts";
import { textAt } from "../text/sentences.ts";

const CLEAR_OF_THE_EDGE_PX = 8;

/** It is a signal, so that a playing run renders only what follows it. */
type Playing = { moment: ReadonlySignal<Moment> };

export function Readouts({ readouts, moment }: Playing & Pick<Show, "readouts">) {
  const { step, move, futureHidden } = moment.value;
  return (
    <dl class={classes({ readouts: true, "first-beat": move < 1 })}>
      {readouts.map(({ label, text, future_hidden, meaning }, index) => {
        const shown = (futureHidden && future_hidden) || text;
        return (
          <div key={index}>
            <dt>{label}</dt>
            <dd class={text.style}>{textAt(shown, shown.style.includes("late") && move < 1 ? step - 1 : step)}</dd>
            {meaning && <dd class="meaning">{meaning}</dd>}
          </div>
        );
      })}
    </dl>
  );
}

/** `fast` is whether steps go by too quickly to be read out. */
type StoryProps = Playing & Pick<Show, "story"> & { prompt?: string; fast: boolean };

export function Story(props: StoryProps) {
  return <Lines {...props} data-testid="story" />;
}

export function Lines({ story, prompt, moment, fast, ...rest }: StoryProps) {
  const { step, move } = moment.value;
  // Wide spaces set two equations apart. A line that is too long breaks there first.
  const pieces = (line: string) =>
    line.includes("\u2003")
      ? line.split(/(?<=\u2003\u2003)/).map((piece, key) => <span key={key}>{keepVectorsWhole(piece)}</span>)
      : keepVectorsWhole(line);
  return (
    <div
      class={classes({ lines: true, "first-beat": move === 0 })}
      style={{ "--lines": story.length }}
      {...rest}
      aria-atomic="true"
      aria-live={fast ? "off" : "polite"}
    >
      {story.map((text, index) => <p key={index} class={text.style}>{pieces(textAt(text, step))}</p>)}
      {prompt && <p class="prompt">{prompt}</p>}
    </div>
  );
}

type VerdictProps = Playing & Pick<Show, "verdict" | "steps"> & {
  onAccept: (settings: Record<string, unknown>) => void;
};

/** A line breaks inside "w = (4, 4.5)" only if that is longer than a line. */
export function keepVectorsWhole(text: string) {
  const pieces = text.split(/((?:\w\s=\s)?\([−\d][^()]*\)[,.，。]?)/);
  return pieces.map((piece, key) => (key % 2 ? <span key={key} class="vector">{piece}</span> : piece));
}

export function Verdict({ verdict, steps, moment, onAccept }: VerdictProps) {
  const { step, move } = moment.value;
  const look = classes({ verdict: true, none: !verdict, good: verdict?.good, "first-beat": move < 1 });
  const [box, isHidden] = [useRef<HTMLDivElement>(null), !verdict || step < steps];
  // Under a guide, the words scroll as far as a long verdict needs, but never away from a pad to draw on.
  // `scrollIntoView` would move the page too.
  useLayoutEffect(() => {
    const words = !isHidden && box.current?.closest(".steps")?.parentElement;
    if (!words || words.querySelector(".pad")) return;
    const resizes = new ResizeObserver(() => {
      const cutOff = (box.current?.getBoundingClientRect().bottom ?? 0) - words.getBoundingClientRect().bottom;
      if (cutOff > 0) words.scrollTop += cutOff + CLEAR_OF_THE_EDGE_PX;
    });
    resizes.observe(words);
    return () => resizes.disconnect();
  }, [isHidden, verdict?.text]);
  return (
    <div class="closing">
      <div ref={box} class={look} data-testid="verdict" role="status" hidden={isHidden}>
        <span>{keepVectorsWhole(verdict?.text ?? "")}</span>
        {verdict?.offer && <Button name={verdict.offer} onPress={() => onAccept(verdict.settings)} />}
      </div>
    </div>
  );
}

/** An algorithm as numbered lines, with the one that is running lit. */
export function Pseudocode({ pseudocode, moment }: Playing & Pick<Show, "pseudocode">) {
  if (!pseudocode) return null;
  const { step, move } = moment.value;
  const lit = pseudocode.lit.at(step)[move === 0 ? 0 : move < 1 ? 1 : 2];
  return (
    <ol class="pseudocode" data-testid="pseudocode" aria-label={t("pseudocode")}>
      {pseudocode.lines.map((line, index) => (
        <li key={index} aria-current={index + 1 === lit ? "step" : undefined}>{line}</li>
      ))}
    </ol>
  );
}
