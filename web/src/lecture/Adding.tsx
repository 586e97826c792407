/** "Add to lecture", on any board. */

import { signal } from "@preact/signals";
import type { Command } from "../commands/command.ts";
import { Button } from "../controls/Button.tsx";
import { closeDialog } from "../controls/Dialog.tsx";
import type { CardSettings } from "../messages.ts";
import { plots } from "../plot/look.ts";
import { subject } from "../share/exports.ts";
import { makePng } from "../share/pictures.ts";
import { background, type Job, Stopped } from "../state/background.ts";
import { client } from "../state/session.ts";
import { addLabels, t } from "../text/labels.ts";
import { joinSentences } from "../text/sentences.ts";
import { addImage, imagesOf } from "./images.ts";
import { addCards, lastWorkedOn, lecture } from "./lecture.ts";

const SHOWN_MS = 8000;

const justAdded = signal(false);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Where a card cannot hold the board's data, Python leaves its image to be made here. */
async function withImage(job: Job, card: CardSettings): Promise<CardSettings> {
  const png = await makePng();
  const { page } = await job.ask({ kind: "view", address: { page: "lecture" }, brief: true });
  const { imageLimits, labels } = page!.lectures!;
  addLabels(labels);
  const isFull = imagesOf(lastWorkedOn()?.cards ?? []).length >= imageLimits.count;
  if (isFull) throw new Stopped(t("tooManyImages", imageLimits));
  return { ...card, image: await addImage(png, imageLimits) };
}

/** `whole` is whether to add all the cards of the part. */
export async function addToLecture(job: Job, whole = false) {
  const eye = Object.values(Object.values(plots).find(({ camera }) => camera)?.camera?.eye ?? {});
  const { cards } = await job.ask({ kind: "capture", ...subject(), eye, whole });
  if (cards[0]?.picture === "image") cards[0] = await withImage(job, cards[0]);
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
  const { title, cards } = lecture.value;
  const added = t("added", { title: title.slice(0, 40), count: cards.length });
  const go = () => {
    justAdded.value = false;
    client.go({ page: "lecture" });
  };
  return (
    <p class="added" role="status">
      <span>{joinSentences([added, cards.at(-1)?.picture === "image" && t("asImage")])}</span>
      <Button name={t("toLecture")} onPress={go} />
    </p>
  );
}
