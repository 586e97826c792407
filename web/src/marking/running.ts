/** Runs the students' code, each in a sandbox of their own. The engine says what to run, and judges what comes out. */

import { signal } from "@preact/signals";
import type { JudgeAnswer, Outcome, ProgramAnswer } from "../messages.ts";
import { wasCutOff } from "../sandbox/outcomes.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { Job, Stopped } from "../state/background.ts";
import { client } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { jobs, record, subject } from "./marking.ts";

/** Each holds a Python of about 100 MB. */
const MOST_AT_ONCE = 4;
/** Results are kept this often, so a reload loses little. */
const KEEPING_MS = 8000;

export const progress = signal<{ done: number; count: number; cancel(): void } | null>(null);

/** `students` are keys of rows. */
export async function runCode(students: string[]) {
  if (progress.peek()) return;
  jobs.problem.value = "";
  const run = new Run(students);
  try {
    await run.all();
  } finally {
    progress.value = null;
  }
}

class Run {
  private readonly history = client.history;
  private readonly work = client.work;
  private readonly subject = subject();
  private readonly asking = new Job();
  private readonly open = new Set<Sandbox>();
  /** Those who were stopped while others' code ran too, which may have taken all the cores or the memory. */
  private toRunAlone: string[] = [];
  private done = 0;
  private unkept: [string, JudgeAnswer["run"]][] = [];
  private keptAt = Date.now();
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private students: string[]) {}

  async all() {
    this.report();
    const lanes = Math.min(MOST_AT_ONCE, navigator.hardwareConcurrency || 1);
    const [waiting, isAlone] = [[...this.students], lanes === 1 || this.students.length === 1];
    const lane = () => this.lane(waiting, isAlone).catch((error) => this.stop(error));
    await Promise.all(Array.from({ length: lanes }, lane));
    await this.lane(this.toRunAlone, true).catch((error) => this.stop(error));
    await this.keep().catch((error) => this.stop(error));
  }

  private async lane(waiting: string[], isAlone: boolean) {
    while (waiting.length && !this.asking.cancelled.peek() && this.isWanted) {
      const about = { ...this.subject, student: waiting.shift()! };
      const steps = await this.outcomes(await this.inTurn(() => this.asking.ask({ kind: "program", ...about })));
      if (!isAlone && steps.some(wasCutOff)) {
        this.toRunAlone.push(about.student);
        continue;
      }
      const outcomes = steps.map((step) => JSON.stringify(step));
      // A run that cannot be judged stays unmarked, and does not hold up those after it.
      await this.inTurn(() => this.asking.ask({ kind: "judge", ...about, outcomes })).then(
        ({ key, run }) => this.unkept.push([key, run]),
        tell,
      );
      this.done++;
      this.report();
      if (Date.now() - this.keptAt > KEEPING_MS) await this.keep();
    }
  }

  private async outcomes({ steps }: ProgramAnswer): Promise<Outcome[][]> {
    const [sandbox, all] = [new Sandbox(), [] as Outcome[][]];
    this.open.add(sandbox);
    try {
      for (const { code, calls } of steps) all.push(await sandbox.run(code, calls));
      return all;
    } catch {
      throw new Stopped(this.asking.cancelled.peek() ? "" : t("sandboxFailed"));
    } finally {
      sandbox.close();
      this.open.delete(sandbox);
    }
  }

  /** What was run before a Cancel is kept too. */
  private async keep() {
    const results = this.unkept.splice(0);
    this.keptAt = Date.now();
    if (!results.length || !this.isWanted) return;
    const [hash] = await new Job().upload(new File([JSON.stringify(Object.fromEntries(results))], ""));
    record(this.history, "ran", hash);
  }

  /** Not after "Forget my work" or "Start afresh". */
  private get isWanted() {
    return client.work === this.work;
  }

  /** A job has one request under way at a time. */
  private inTurn<T>(ask: () => Promise<T>): Promise<T> {
    const answer = this.turn.then(ask);
    this.turn = answer.catch(() => {});
    return answer;
  }

  private report() {
    progress.value = { done: this.done, count: this.students.length, cancel: () => this.stop(new Stopped()) };
  }

  private stop(error: unknown) {
    this.asking.cancel();
    for (const sandbox of this.open) sandbox.close();
    tell(error);
  }
}

function tell(error: unknown) {
  if (!(error instanceof Stopped)) reportError(error);
  else if (error.message) jobs.problem.value = error.message;
}
