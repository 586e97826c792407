/** The activity's menus and buttons, each in its place, and the board's own. */

import { AssignmentButtons } from "../assignments/Assignment.tsx";
import { layers } from "../classroom/hosting.ts";
import { operate } from "../commands/operate.ts";
import { listKeys, present, stopPresenting } from "../commands/viewing.ts";
import { CommandButton } from "../controls/Button.tsx";
import { Switch } from "../controls/choices.tsx";
import { Controls } from "../controls/Controls.tsx";
import { closeMenu, Menu } from "../controls/Menu.tsx";
import { add } from "../lecture/Adding.tsx";
import type { Does, Tool } from "../messages.ts";
import { ViewMenu } from "../run/ViewMenu.tsx";
import { share } from "../share/Share.tsx";
import { lockEditing, presenting } from "../state/presenting.ts";
import { latest, show } from "../state/screen.ts";
import { caughtUp, notice } from "../state/session.ts";
import { editingLocked } from "../state/tools.ts";
import { t } from "../text/labels.ts";

const RARE: Does[] = ["reset", "copy in", "copy out", "forget"];

function placeOf(tool: Tool): Tool["place"] {
  return tool.kind === "button" && RARE.includes(tool.does) ? "rare" : tool.place;
}

export function Tools({ place }: { place: ReturnType<typeof placeOf> }) {
  const tools = latest.value?.tools.filter((tool) => placeOf(tool) === place) ?? [];
  const explanation = { refusal: notice.value || (show.value?.notice ?? ""), prompt: show.value?.prompt ?? "" };
  return <Controls class={`tools in-${place}`} caughtUp={caughtUp.value} onUse={operate} {...{ tools, explanation }} />;
}

export function Actions() {
  return (
    <div class="actions">
      <Tools place="bar" />
      <AssignmentButtons place="bar" />
      <ViewMenu layers={layers.value} />
      <span class="gap" />
      {presenting.value && <Switch label={t("lock")} value={editingLocked.value} onChange={lockEditing} />}
      <CommandButton command={presenting.value ? stopPresenting : present} class="present" bare />
      <CommandButton command={share} class="share" />
      <Menu label={t("moreActions")} icon="more" class="rare">
        <div class="entries" onClick={closeMenu}>
          <AssignmentButtons place="rare" />
          <Tools place="rare" />
          <CommandButton command={add} class="adding" icon={undefined} />
          <CommandButton command={listKeys} />
        </div>
      </Menu>
    </div>
  );
}
