/** "Add to lecture", on any board. */

import { signal } from "@preact/signals";
import type { Command } from "../commands/command.ts";
import { Button } from "../controls/Button.tsx";
import { closeDialog } from "../controls/Dialog.tsx";
import { plots } from "../plot/look.ts";
import { subject } from "../share/exports.ts";
import { background, type Job } from "../state/background.ts";
import { client } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { addCards, lecture } from "./lecture.ts";

const SHOWN_MS = 8000;

const justAdded = signal(false);
let timer: ReturnType<typeof setTimeout> | undefined;

/** `whole` is whether to add all the cards of the part. */
export async function addToLecture(job: Job, whole = false) {
  const eye = Object.values(Object.values(plots).find(({ camera }) => camera)?.camera?.eye ?? {});
  const { cards } = await job.ask({ kind: "capture", ...subject(), eye, whole });
  closeDialog();
  justAdded.value = addCards(cards);
  clearTimeout(timer);
  timer = setTimeout(() => (justAdded.value = false), SHOWN_MS);
}

export const add: Command = {
  label: "addToLecture",
  icon: "add",
  single: true,
  run: () => background.run(addToLecture),
};

export function AddedNotice() {
  if (!justAdded.value) return null;
  const go = () => {
    justAdded.value = false;
    client.go({ page: "lecture" });
  };
  return (
    <p class="added" role="status">
      <span>{t("added", { title: lecture.value.title.slice(0, 40), count: lecture.value.cards.length })}</span>
      <Button name={t("toLecture")} onPress={go} />
    </p>
  );
}
