/** A program's output with the numbers that were read marked. A click chooses the first weight, and the next one b. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button.tsx";
import type { Options, Widget } from "./choices.tsx";

/** Text, or a number with its place in the output and its mark. */
type Piece = [text: string, place: number, mark: "w" | "b" | ""];
type Statement = [row: number, pieces: Piece[]];

/** The number that a key leads to: along the text, or to the same place in the next statement. */
function neighbour(rows: number[][], place: number, key: string): number | undefined {
  const [all, row] = [rows.flat(), rows.findIndex((each) => each.includes(place))];
  const inRow = (other?: number[]) => other?.[Math.min(rows[row].indexOf(place), other.length - 1)] ?? place;
  return {
    ArrowLeft: Math.max(place - 1, all[0]),
    ArrowRight: Math.min(place + 1, all.at(-1)!),
    ArrowUp: inRow(rows[row - 1]),
    ArrowDown: inRow(rows[row + 1]),
    Home: all[0],
    End: all.at(-1),
  }[key];
}

export function Marked({ label, value, options, names, onChange }: Widget<number[]> & Options<Statement>) {
  const [w, b, prompt, promptForB, undo] = names;
  const rows = options.map(([, pieces]) => pieces.map(([, place]) => place).filter((place) => place >= 0));
  const focused = useSignal(-1);
  const stop = rows.flat().includes(focused.value) ? focused.value : rows[0][0]; // All of them are one stop for Tab.
  // Half a choice stays here, so that nothing is judged, and nothing moves, before the second click.
  const first = useSignal<number[]>([]);
  const isHalfMade = first.value.length > 0;
  useLayoutEffect(() => void (first.value = []), [JSON.stringify(options)]);
  const send = (places: number[]) => {
    first.value = [];
    onChange([...new Set(places)]);
  };
  const choose = (place: number) => b && !isHalfMade ? (first.value = [place]) : send([...first.value, place]);
  const list = useRef<HTMLDivElement>(null);
  // The same keys step through the run. The document takes them for that, so the window has to hear them first.
  // The listener is added once: one that a render replaces while a key is on its way never hears that key.
  const latest = useRef({ rows, stop });
  latest.current = { rows, stop };
  useLayoutEffect(() => {
    const move = (event: KeyboardEvent) => {
      if (!(event.target instanceof HTMLElement) || !list.current?.contains(event.target)) return;
      const { rows, stop } = latest.current;
      const place = neighbour(rows, Number(event.target.dataset.place ?? stop), event.key);
      if (place === undefined) return;
      event.preventDefault();
      event.stopPropagation();
      list.current.querySelector<HTMLElement>(`[data-place="${place}"]`)?.focus();
    };
    addEventListener("keydown", move, true);
    return () => removeEventListener("keydown", move, true);
  }, []);
  const piece = ([text, place, read]: Piece) => {
    const mark = !isHalfMade ? read : first.value.includes(place) ? "w" : "";
    return place < 0 ? text : (
      <button
        key={place}
        type="button"
        data-place={place}
        data-mark={mark}
        aria-label={mark ? `${text}: ${{ w, b }[mark]}` : text || "—"}
        tabIndex={place === stop ? 0 : -1}
        onFocus={() => (focused.value = place)}
        onClick={() => choose(place)}
      >
        {text}
      </button>
    );
  };
  return (
    <div class="marked" role="group" aria-label={label}>
      <div class="statements" ref={list}>
        {options.map(([row, pieces]) => <div key={row} data-row={row}>{pieces.map(piece)}</div>)}
      </div>
      <p class="note">
        <span data-mark="w">{w}</span>
        {b && <span data-mark="b">{b}</span>}
        <span aria-live="polite">{isHalfMade ? promptForB : prompt}</span>
        {(isHalfMade || value.length > 0) && <Button name={undo} onPress={() => send([])} />}
      </p>
    </div>
  );
}
