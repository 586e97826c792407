/** The page Mark. Its activity names the files and the results of code; the engine makes the table from those. */

import { computed, signal } from "@preact/signals";
import type { MarksAnswer, Subject } from "../messages.ts";
import { saveBytes } from "../share/saving.ts";
import { Jobs, Stopped } from "../state/background.ts";
import { language, latest, page } from "../state/screen.ts";
import { wantsEngine } from "../state/loading.ts";
import { client, settled } from "../state/session.ts";
import { whenChanged } from "../state/watch.ts";
import type { History } from "../storage/history.ts";
import { t } from "../text/labels.ts";
import { bundles, type Chosen } from "./files.ts";

export const marking = computed(() => latest.value?.marking);
/** What the person has asked for. */
export const jobs = new Jobs();
/** The making of the table. */
export const tabulating = new Jobs();

const activity = computed(() => latest.value?.activity);
const made = signal<{ activity?: string; sources: string; table: MarksAnswer } | null>(null);
/** It stays on show while a newer one is made. */
export const table = computed(() =>
  marking.value?.files.length && made.value?.activity === activity.value ? made.value?.table : undefined
);

/** All that the table is made from. */
const sources = computed(() =>
  marking.value?.files.length ? JSON.stringify([activity.value, latest.value?.state, language.value]) : ""
);

/** Whether the table lacks some of the files or of the results. */
export const isBehind = computed(() => sources.value !== (made.value?.sources ?? ""));

export function subject(): Subject {
  return { address: marking.peek()?.address ?? {}, state: latest.peek()?.state };
}

export function tabulate() {
  tabulating.cancel();
  tabulating.problem.value = "";
  if (!sources.peek()) return void (made.value = null);
  const asked = { activity: activity.peek(), sources: sources.peek() };
  tabulating.run(async (job) => {
    made.value = { ...asked, table: await job.ask({ kind: "marks", ...subject() }) };
  });
}

/** The browser's engine does one thing at a time, so the table gives way to the person. It goes on from the cache. */
export const isFree = computed(() => settled.value && !jobs.running.value.length);
whenChanged([sources, isFree], () => (isFree.value && isBehind.value ? tabulate() : tabulating.cancel()));

export function takeSet(link: string) {
  jobs.run(async (job) => client.go((await job.ask({ kind: "set of a link", link })).address));
}

/** Whose answer was last opened. The table returns to their row. */
export const lastOpened = signal("");

/** The table, or one student's answer to a question. */
export function look(student?: string, number = 1) {
  if (student) lastOpened.value = student;
  client.go({ ...marking.peek()?.address, ...(student && { student, card: String(number) }) });
}

/** The person may be elsewhere by the time that a file has arrived, so this takes the marking's own history. */
export function record(history: History, name: "add" | "remove" | "ran", ...words: string[]) {
  client.do({ kind: "gesture", name, step: 0, words }, {}, history);
}

/** Unless the person saves data, files wait for the browser's engine, so that they never go to the server. */
export function staysHere(): boolean {
  return client.engines.keepsFiles || (wantsEngine() && client.engines.state.value !== "failed");
}

export function addFiles(choosing: Chosen[] | Promise<Chosen[]>) {
  const [{ history }, { mostFiles = 0, mostBytes = 0 } = {}] = [client, marking.peek()];
  jobs.run(async (job) => {
    const chosen = await Promise.resolve(choosing).catch(unreadable);
    if (!chosen.length) throw new Stopped(t("noFilesThere"));
    const parts = chosen.length > mostFiles ? [] : bundles(chosen, page.peek()?.fileBytes ?? 0);
    if (!parts.length || parts.reduce((sum, { size }) => sum + size, 0) > mostBytes) {
      throw new Stopped(t("tooManyHandIns", { files: mostFiles, most: mostBytes / 2 ** 20 }));
    }
    if (staysHere()) await client.engines.start();
    const name = nameOf(chosen);
    for (const [index, part] of parts.entries()) {
      const bytes = await part.arrayBuffer().catch(unreadable);
      const file = new File([bytes], parts.length > 1 ? `${name} (${index + 1}/${parts.length})` : name);
      record(history, "add", ...await job.upload(file));
    }
  });
}

function unreadable(): never {
  throw new Stopped(t("unreadableFiles"));
}

function nameOf(chosen: Chosen[]): string {
  const [name, ...others] = new Set(chosen.map(({ path }) => path.split("/")[0]));
  return others.length ? t("manyFiles", { name, count: chosen.length }) : name;
}

export function saveGradeBook() {
  jobs.run(async (job) => {
    saveBytes("perceptron-marks.csv", [(await job.ask({ kind: "grade book", ...subject() })).bytes]);
  });
}
