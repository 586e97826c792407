/** What the board says of the work that is kept: that it goes on from earlier work, or that a write has failed. */

import { effect, signal } from "@preact/signals";
import { inClass } from "../classroom/student.ts";
import { Button, CommandButton } from "../controls/Button.tsx";
import { classes } from "../controls/classes.ts";
import { lecturing } from "../lecture/lecture.ts";
import { download } from "../share/exports.ts";
import { background } from "../state/background.ts";
import { presenting } from "../state/presenting.ts";
import { undoable } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { failures, forget, listRecent, origin, startAfresh } from "./keeping.ts";

/** The failures that the person has been told of, and has dismissed. */
const dismissed = signal<string[]>([]);
/** Someone who has only scrolled past an embedded board has nothing to lose. */
const hasBeenUsed = signal(false);

for (const event of ["pointerup", "keydown", "input"]) addEventListener(event, () => (hasBeenUsed.value = true), true);
effect(() => void (dismissed.value = failures.value.filter((failure) => dismissed.peek().includes(failure))));
effect(() => void ((presenting.value || inClass.value) && (origin.value = null)));

/** Its message has been seen once the board is used again. */
export function dropOrigin({ target }: Event) {
  if (!(target as Element).closest(".keeping, .footer, .recent")) origin.value = null;
}

export function KeepingNotice() {
  const warning = hasBeenUsed.value && failures.value.some((failure) => !dismissed.value.includes(failure));
  const message = warning ? "notKept" : origin.value;
  if (!message) return null;
  const dismiss = () => ([origin.value, dismissed.value] = [null, failures.value]);
  const save = () => background.run((job) => download(job, "scene"));
  return (
    <p class={classes({ keeping: true, warning })} role="status" data-testid="keeping">
      <span>{t(message)}</span>
      {warning && undoable.value && !lecturing.value && <Button name={t("saveScene")} onPress={save} />}
      {message === "resumed" && <CommandButton command={startAfresh} />}
      {!warning && <CommandButton command={listRecent} />}
      <Button name={t("dismiss")} icon="close" bare onPress={dismiss} />
    </p>
  );
}

export function Footer() {
  const isKept = !failures.value.length;
  return (
    <p class="footer">
      <span class={isKept ? "note" : "problem"}>{t(isKept ? "kept" : "notKept")}</span>
      {[listRecent, startAfresh, forget].map((command) => <CommandButton key={command.label} command={command} />)}
    </p>
  );
}
