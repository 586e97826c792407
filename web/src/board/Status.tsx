/** The foot of the side: why something was refused, or what to do next. It is always in sight. */

import { computed } from "@preact/signals";
import { inClass } from "../classroom/student.ts";
import { Button } from "../controls/Button.tsx";
import { classes } from "../controls/classes.ts";
import { advice } from "../state/advice.ts";
import { position } from "../state/playback.ts";
import { card, show } from "../state/screen.ts";
import { cancelled, client, notice, online } from "../state/session.ts";
import { editingLocked, tool } from "../state/tools.ts";
import { t } from "../text/labels.ts";

const problem = computed(() => {
  // A student's phone has its own line about it.
  const isCutOff = !online.value && !inClass.value;
  return isCutOff ? t("offline") : notice.value || (cancelled.value ? t("cancelled") : show.value?.notice);
});

const whatToDo = computed(() => {
  const own = editingLocked.value ? null : advice.value;
  if (own === "displaced") return t(own);
  if (tool.value === "ask") return t("askHelp");
  // With no other title, a hint stands as one.
  if (show.value?.hint && (card.value || show.value.guide)) return show.value.hint;
  return own && !card.value && position.value.step ? t(own) : "";
});

export function Status() {
  return (
    <div class="news">
      <p class={classes({ status: true, problem: problem.value })} role="status">{problem.value || whatToDo.value}</p>
      {cancelled.value && <Button name={t("again")} onPress={() => client.update()} />}
    </div>
  );
}
