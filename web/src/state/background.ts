/** Background requests leave the work as it is, like an export or the reading of a file. Each shows its progress. */

import { signal } from "@preact/signals";
import type { RequestOf } from "../engine/connection.ts";
import { explain, Task } from "../engine/tasks.ts";
import type { Answers } from "../messages.ts";
import { t } from "../text/labels.ts";
import { page } from "./screen.ts";
import { client } from "./session.ts";

/** It ends a job. Its message, if it has one, is for the person. */
export class Stopped extends Error {}

/** One job's way to the engine. Whatever fails or is cancelled throws `Stopped`. */
export class Job extends Task {
  async ask<Kind extends keyof Answers>(request: RequestOf<Kind>): Promise<Answers[Kind]> {
    const { answer, failure } = await client.tasks.ask<Kind>(() => ({ ...request, language: client.language }), this);
    if (this.cancelled.peek()) throw new Stopped();
    if (!answer) throw new Stopped(failure && explain(failure));
    return answer;
  }

  /** It gives the file's hash and its name. */
  async upload(file: File): Promise<[string, string]> {
    if (file.size > (page.value?.fileBytes ?? 0)) throw new Stopped(t("tooLarge"));
    const hash = await client.tasks.upload(await file.arrayBuffer(), this);
    if (!hash) throw new Stopped();
    return [hash, file.name];
  }

  /** A file that comes in pieces, each of which says how many there are. */
  async collect<Piece extends { pieces: number }>(ask: (piece: number) => Promise<Piece>): Promise<Piece[]> {
    const all = [await ask(0)];
    while (all.length < all[0].pieces) {
      this.status.value = { share: all.length / all[0].pieces };
      all.push(await ask(all.length));
    }
    return all;
  }
}

/** The jobs whose progress shows in one place, such as a dialog. */
export class Jobs {
  readonly running = signal<Job[]>([]);
  readonly problem = signal("");

  async run(work: (job: Job) => unknown) {
    const job = new Job().restartClock();
    this.problem.value = "";
    this.running.value = [...this.running.peek(), job];
    try {
      await work(job);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      if (error.message) this.problem.value = error.message;
    } finally {
      this.running.value = this.running.peek().filter((other) => other !== job);
    }
  }

  cancel() {
    for (const job of this.running.peek()) job.cancel();
  }
}

/** Those of the board itself. */
export const background = new Jobs();
