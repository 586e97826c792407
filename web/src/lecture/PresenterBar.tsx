/** The controls of the slide: under it in the editor, and over its foot on the projector. */

import { canTurn, pressTurn, type Way } from "../cards/navigation.ts";
import { classCommands } from "../classroom/commands.ts";
import { layers } from "../classroom/hosting.ts";
import { isEnabled } from "../commands/command.ts";
import { clickOn } from "../commands/playing.ts";
import { stopPresenting } from "../commands/viewing.ts";
import { Button, CommandButton } from "../controls/Button.tsx";
import { Switch } from "../controls/choices.tsx";
import { Playback } from "../run/Playback.tsx";
import { ViewMenu } from "../run/ViewMenu.tsx";
import { lockEditing, presenting } from "../state/presenting.ts";
import { editingLocked } from "../state/tools.ts";
import { t } from "../text/labels.ts";
import { clearInk, undoStroke } from "./commands.ts";
import { cardIndex, lecture } from "./lecture.ts";

function Turn({ way }: { way: Way }) {
  const icon = way === "next" ? "step" : "back";
  return <Button name={t(way)} icon={icon} bare disabled={!canTurn(way)} onPress={() => pressTurn(way)} />;
}

export function PresenterBar() {
  const teaching = presenting.value ? classCommands.value.filter(({ label }) => label !== "endClass") : [];
  const commands = [...[undoStroke, clearInk].filter(isEnabled), ...teaching];
  return (
    <div class="presenter-bar">
      <Playback />
      <div class="presenter-tools">
        {commands.map((command) => <CommandButton key={command.label} command={command} />)}
        {presenting.value && <Switch label={t("lock")} value={editingLocked.value} onChange={lockEditing} />}
        <ViewMenu layers={layers.value} />
      </div>
      <nav aria-label={t("cards")}>
        {presenting.value && <CommandButton command={stopPresenting} bare />}
        <Turn way="previous" />
        <span>{t("place", { number: cardIndex.value + 1, count: lecture.value.cards.length })}</span>
        <Turn way="next" />
        {presenting.value && <CommandButton command={{ ...clickOn, label: "onwards" }} class="primary" />}
      </nav>
    </div>
  );
}
