/** Which work the tab goes on with: a new start, another tab's, or none at all. */

import { signal } from "@preact/signals";
import { endClass, teaching } from "../classroom/hosting.ts";
import { enterClass, voting } from "../classroom/student.ts";
import type { Command } from "../commands/command.ts";
import { forgetImages } from "../lecture/images.ts";
import { about, library, libraryChanged } from "../lecture/lecture.ts";
import { NO_LECTURE } from "../lecture/library.ts";
import type { Address } from "../messages.ts";
import { dialog } from "../state/screen.ts";
import { client, host } from "../state/session.ts";
import { randomName } from "../storage/names.ts";
import type { Summary } from "../storage/recent.ts";
import { PREFIX } from "../storage/store.ts";
import { Work } from "../storage/work.ts";
import { t } from "../text/labels.ts";

/** Where the work came from. It is said until the board is used. */
export const origin = signal<"resumed" | "startedAfresh" | "opened" | null>(null);
/** What the browser has refused to keep. */
export const failures = signal<string[]>([]);
export const recentWork = signal<Summary[]>([]);
let otherTabs: BroadcastChannel | undefined;

export function startKeeping() {
  const { shelf } = host;
  if (!shelf) return;
  shelf.onWritten = () => String(shelf.failures) !== String(failures.peek()) && (failures.value = shelf.failures);
  otherTabs = new BroadcastChannel(PREFIX);
  otherTabs.onmessage = forgetHere;
  if (!shelf.isOwn && client.work.outline.changes.length) origin.value = "resumed";

  const save = () => {
    client.save();
    shelf.onHidden();
  };
  document.addEventListener("visibilitychange", () => document.hidden && save());
  addEventListener("pagehide", () => {
    save();
    shelf.onPageHide();
  });
  addEventListener("pageshow", () => shelf.onPageShow());
  shelf.tidy();
}

/** What the tab has done stays on the shelf, under its old name. */
function setAsideFor(work: Work, { page, part }: Address) {
  client.save();
  host.shelf?.rename();
  client.switchTo(work, { page, part });
}

export const startAfresh: Command = {
  label: "afresh",
  single: true,
  run() {
    setAsideFor(new Work(randomName()), client.route.wanted);
    origin.value = "startedAfresh";
  },
};

export const listRecent: Command = {
  label: "recent",
  async run() {
    client.save();
    recentWork.value = (await host.shelf?.recent()) ?? [];
    dialog.value = "recent";
  },
};

export async function resumeWork({ name, changes, page }: Summary) {
  const packed = await host.shelf?.read(name);
  if (!packed) return listRecent.run(); // Another tab has just removed it.
  const work = Work.resume([packed]);
  // It is now the latest work, even where another tab's was done later.
  const delay = Date.now() - (changes[0]?.time ?? 0);
  for (const history of work.histories.values()) history.changed &&= history.changed + delay;
  setAsideFor(work, { page, ...(changes.length ? work.addressOf(changes[0].activity) : work.preferences.address) });
  [dialog.value, origin.value] = [null, "opened"];
}

export const forget: Command = {
  label: "forget",
  run() {
    if (!confirm(t("forgetAsk"))) return;
    // Only the tab that steers a class can end it, and the secret will be gone before another tab hears of this.
    if (teaching.exists) teaching.start();
    forgetHere();
    host.shelf?.forgetAll();
    libraryChanged();
    otherTabs?.postMessage("forget"); // They would otherwise save their work again.
  },
};

function forgetHere() {
  const { page, part } = client.route.wanted;
  endClass(); // It needs the stored secret.
  teaching.forget();
  forgetImages();
  library.choose(about.value?.readyMade ?? NO_LECTURE);
  libraryChanged();
  voting.name = "";
  enterClass();
  client.work.preferences = { language: client.language };
  host.shelf?.forget();
  client.switchTo(new Work(), { page, part });
  origin.value = null;
}
