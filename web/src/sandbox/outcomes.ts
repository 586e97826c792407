/** Gathers the outcomes of a program's calls from what the sandbox says, which the code itself may have written. */

import type { Call, Fault, Outcome } from "../messages.ts";

/** Far beyond what `harness.py` lets out of one call. */
const [MOST_CHARACTERS, MOST_LINES] = [5_000_000, 100_000];
const MOST_DEPTH = 6;
const LONGEST_TEXT = 300;

type Line = { printed?: unknown; shown?: unknown; end?: Record<string, unknown> };

const newOutcome = (): Outcome => ({ returned: null, shown: [], printed: "", fault: null, stopped: "" });
const text = (value: unknown) => typeof value === "string" ? value.slice(0, LONGEST_TEXT) : "";

function plain(value: unknown, depth = 0): unknown {
  if (Array.isArray(value) && depth < MOST_DEPTH) return value.map((entry) => plain(entry, depth + 1));
  return value === null || typeof value === "boolean" || Number.isFinite(value) ? value : text(value);
}

function faultOf({ kind, message, line }: Partial<Fault>): Fault {
  return { kind: text(kind), message: text(message), line: Math.max(0, Number.isFinite(line) ? line! | 0 : 0) };
}

/** Whether the run's Python had to be thrown away. */
export const wasCutOff = (outcomes: Outcome[]) => outcomes.some(({ stopped }) => ["time", "crash"].includes(stopped));

export class Outcomes {
  readonly ended: Outcome[] = [];
  private open = newOutcome();
  private heard = { characters: 0, lines: 0 };

  constructor(private calls: Call[]) {}

  get isWhole(): boolean {
    return this.ended.length === this.calls.length;
  }

  /** It throws at anything that the harness would not have said. */
  hear(sent: unknown) {
    if (typeof sent !== "string") throw new TypeError("It is not text.");
    this.heard.characters += sent.length;
    if (this.heard.characters > MOST_CHARACTERS || ++this.heard.lines > MOST_LINES) throw new RangeError("Too much.");
    const { printed, shown, end }: Line = JSON.parse(sent);
    const room = this.calls[this.ended.length].mostShown - this.open.shown.length;
    if (typeof printed === "string") this.open.printed += printed;
    else if (Array.isArray(shown) && shown.length <= room) this.open.shown.push(...shown.map((each) => plain(each)));
    else if (end) {
      this.open.returned = plain(end.returned);
      this.open.fault = end.fault ? faultOf(end.fault) : null;
      this.end(end.stopped === "printing" || end.stopped === "showing" ? end.stopped : "");
    } else throw new TypeError("It is not a line of the harness.");
  }

  /** The call under way keeps what it has shown and printed. */
  end(stopped: Outcome["stopped"]) {
    this.ended.push({ ...this.open, stopped });
    [this.open, this.heard] = [newOutcome(), { characters: 0, lines: 0 }];
  }
}
