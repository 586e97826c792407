/** The dialog that opens a file. Python says what it understood; nothing changes until "Train on these points". */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../controls/Button.tsx";
import { Rows } from "../controls/Controls.tsx";
import { closeDialog, Dialog, DialogHeading } from "../controls/Dialog.tsx";
import { FileField, textFile } from "../controls/fields.tsx";
import { JobsProgress } from "../controls/Waiting.tsx";
import type { Control, Review } from "../messages.ts";
import { type Job, Jobs } from "../state/background.ts";
import { dialog } from "../state/screen.ts";
import { client, pageName, prefer, preference } from "../state/session.ts";
import { Grid } from "../tables/Grid.tsx";
import { t } from "../text/labels.ts";

const jobs = new Jobs();
/** The file and the choices made. It is kept, so that they can be changed later. */
const draft = preference("draft");
const review = signal<Review | null>(null);
/** It outlives the dialog, which a stray click can close. */
const pasted = signal("");
/** Each change starts from the draft that the one before left. */
let queue: Promise<unknown> = Promise.resolve();

function clearReview() {
  review.value = null;
  jobs.problem.value = "";
}

function choose(file: File | null) {
  jobs.cancel();
  prefer({ draft: undefined });
  clearReview();
  if (file) change({ file });
}

function change(changes: Record<string, unknown>) {
  const before = queue;
  queue = jobs.run((job) => before.then(() => askForReview(job, changes)));
}

async function askForReview(job: Job, changes: Record<string, unknown>) {
  for (const [name, value] of Object.entries(changes)) {
    if (value instanceof File) changes[name] = await job.upload(value);
  }
  if (!changes.file && !draft.value) return;
  const answer = await job.ask({ kind: "review", draft: draft.value ?? {}, changes, page: pageName.value ?? "" });
  if ("review" in answer) {
    prefer({ draft: answer.draft });
    [review.value, jobs.problem.value] = [answer.review, answer.notice || answer.review.problem];
  } else if (dialog.value === "file") {
    // Someone who closed the dialog before the scene had arrived has gone on to other things.
    client.go({ scene: answer.scene });
    closeDialog();
  }
}

function train() {
  if (jobs.running.value.length || !draft.value) return;
  client.do({ kind: "open", draft: draft.value });
  pasted.value = "";
  closeDialog();
}

function openIfPasted(details: HTMLDetailsElement | null) {
  if (details && pasted.peek()) details.open = true;
}

export function Opening() {
  useLayoutEffect(() => {
    if (draft.value && !jobs.running.value.length) change({});
    return clearReview;
  }, []);
  const { reading = [], choices = [], answers = [], preview, problem } = review.value ?? {};
  const whereRead = client.engines.isAlone ? "readOnSite" : client.engines.keepsFiles ? "readHere" : "readOnServer";
  const caughtUp = !jobs.running.value.length;
  const shared = { caughtUp, onUse: ({ name }: Control, value: unknown) => change({ [name]: value }) };
  return (
    <Dialog title={t("openTitle")} class="opening">
      <DialogHeading title={t("openTitle")} />
      <div class="column">
        <div class="controls">
          <FileField label={t("kinds")} value={draft.value?.file} onChange={choose} />
        </div>
        <p class="note" data-testid="whereRead">{t(whereRead)}</p>
        <details ref={openIfPasted}>
          <summary>{t("paste")}</summary>
          <textarea
            value={pasted}
            onInput={(event) => (pasted.value = event.currentTarget.value)}
            rows={6}
            aria-label={t("pasteHelp")}
            placeholder={t("pasteHelp")}
          />
          <Button name={t("readIt")} onPress={() => choose(textFile(pasted.value, t("pasted")))} />
        </details>
        <Rows rows={reading} {...shared} />
        <Grid grid={preview} />
      </div>
      <div class="column">
        <Rows rows={choices} {...shared} />
        <JobsProgress jobs={jobs} />
        <Rows rows={[answers]} {...shared} />
        {review.value && !problem && <Button name={t("train")} class="primary" disabled={!caughtUp} onPress={train} />}
      </div>
    </Dialog>
  );
}
