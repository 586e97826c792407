/** The top of the side: what to do next or why something was refused, and the buttons that are always there. */

import { computed } from "@preact/signals";
import { layers } from "../classroom/hosting.ts";
import { inClass } from "../classroom/student.ts";
import { present, stopPresenting } from "../commands/viewing.ts";
import { Button, CommandButton } from "../controls/Button.tsx";
import { Switch } from "../controls/choices.tsx";
import { classes } from "../controls/classes.ts";
import { add } from "../lecture/Adding.tsx";
import { awaitsCard, lecturing } from "../lecture/lecture.ts";
import { ViewMenu } from "../run/ViewMenu.tsx";
import { share } from "../share/Share.tsx";
import { advice } from "../state/advice.ts";
import { lockEditing, presenting } from "../state/presenting.ts";
import { card, show } from "../state/screen.ts";
import { cancelled, client, notice, online } from "../state/session.ts";
import { canEdit, editingLocked, tool } from "../state/tools.ts";
import { t } from "../text/labels.ts";

const problem = computed(() => {
  // A lecture goes on without the server, and a student's phone has its own line about it.
  const isCutOff = !online.value && !inClass.value && (!lecturing.value || awaitsCard.value);
  return isCutOff ? t("offline") : notice.value || (cancelled.value ? t("cancelled") : show.value?.notice);
});

const whatToDo = computed(() => {
  const own = editingLocked.value ? null : advice.value;
  if (own === "displaced") return t(own);
  if (tool.value === "ask") return t("askHelp");
  if (show.value?.hint || card.value) return show.value?.hint || card.value?.title;
  return own && show.value?.steps ? t(own === "opening" && !canEdit.value ? "watching" : own) : "";
});

function StatusLine() {
  const look = classes({ status: true, problem: problem.value, title: whatToDo.value === card.value?.title });
  return <p class={look} role="status">{problem.value || whatToDo.value}</p>;
}

export function Status() {
  return (
    <div class="heading">
      <StatusLine />
      <div class="group">
        {cancelled.value && <Button name={t("again")} onPress={() => client.update()} />}
        <ViewMenu layers={layers.value} />
        <span class="adding">
          <CommandButton command={add} bare />
        </span>
        <span class="group">
          {presenting.value && <Switch label={t("lock")} value={editingLocked.value} onChange={lockEditing} />}
          <CommandButton command={presenting.value ? stopPresenting : present} bare />
        </span>
        <span class="share">
          <CommandButton command={share} />
        </span>
      </div>
    </div>
  );
}
