import type { ReadonlySignal } from "@preact/signals";
import { reveal } from "../controls/reveal.ts";
import { valueAt } from "../engine/wire.ts";
import type * as Messages from "../messages.ts";
import { textAt } from "../text/sentences.ts";

export function Head({ names }: { names: string[] }) {
  return (
    <thead>
      <tr>{names.map((name, index) => (name ? <th key={index} scope="col">{name}</th> : <td key={index} />))}</tr>
    </thead>
  );
}

/** A small table whose cells may change with the step. */
export function Grid({ grid, step }: { grid?: Messages.Grid | null; step?: ReadonlySignal<number> }) {
  if (!grid) return null;
  const at = step?.value ?? 0;
  const marked = valueAt(grid.marked, at);
  return (
    <div class="scroller grid" tabIndex={0} role="group" aria-label={grid.title}>
      <table>
        <Head names={grid.head} />
        <tbody>
          {grid.rows.map((cells, row) => (
            <tr key={row} {...(row === marked && { "aria-current": true, ref: reveal })}>
              {cells.map((cell, column) => <td key={column}>{textAt(cell, at)}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
