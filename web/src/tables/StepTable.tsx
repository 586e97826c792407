import { useMemo } from "preact/hooks";
import { Button } from "../controls/Button.tsx";
import { reveal } from "../controls/reveal.ts";
import type { Show } from "../messages.ts";
import { t } from "../text/labels.ts";
import { textAt } from "../text/sentences.ts";
import { Head } from "./Grid.tsx";

type Props = Pick<Show, "table" | "page" | "footnote" | "window"> & {
  step: number;
  /** The last step that may be shown. */
  known: number;
  onGo: (step: number) => void;
  onPointerEnter?: () => void;
};

/** The page of the run that the current step is on. */
export function StepTable({ table, page, footnote, window: sent, step, known, onGo, onPointerEnter }: Props) {
  const top = step - (step % page);
  // A short last page is filled with the steps before it. The first answer to an edit may hold less than a page.
  const first = Math.max(Math.min(top, known + 1 - page), sent[0]);
  const last = Math.min(top + page - 1, known, sent[1]);
  const rows = useMemo(() =>
    Array.from({ length: last - first + 1 }, (_, offset) => {
      const [number, ...cells] = table.map(({ text }) => textAt(text, first + offset));
      return [<button key="go" type="button">{number}</button>, ...cells].map((cell, key) => <td key={key}>{cell}</td>);
    }), [table, first, last]);
  return (
    <section class="listing" data-testid="steps" hidden={!table.length} onPointerEnter={onPointerEnter}>
      <div class="heading">
        <h2>{t("steps")}</h2>
        <span class="note">{t("stepsHelp")}</span>
        <div class="group">
          {first > 0 && <Button name={t("earlier")} onPress={() => onGo(first - 1)} />}
          {last < known && <Button name={t("later")} onPress={() => onGo(last + 1)} />}
        </div>
      </div>
      <div class="scroller">
        <table>
          <Head names={table.map(({ label }) => label)} />
          <tbody>
            {rows.map((cells, offset) => (
              <tr
                key={first + offset}
                onClick={() => onGo(first + offset)}
                {...(first + offset === step && { "aria-current": "step", ref: reveal })}
              >
                {cells}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="note">{footnote}</p>
    </section>
  );
}
