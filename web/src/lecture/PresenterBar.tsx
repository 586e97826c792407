/** The controls of the slide: under it in the editor, and over its foot on the projector. */

import { canTurn, pressTurn, type Way } from "../cards/navigation.ts";
import { classCommands } from "../classroom/commands.ts";
import { layers } from "../classroom/hosting.ts";
import { isEnabled } from "../commands/command.ts";
import { clickOn } from "../commands/playing.ts";
import { stopPresenting } from "../commands/viewing.ts";
import { Button, CommandButton } from "../controls/Button.tsx";
import { Switch } from "../controls/choices.tsx";
import { Icon } from "../controls/Icon.tsx";
import { Playback } from "../run/Playback.tsx";
import { ViewMenu } from "../run/ViewMenu.tsx";
import { onArrival } from "../state/playback.ts";
import { lockEditing, presenting } from "../state/presenting.ts";
import { card, locked } from "../state/screen.ts";
import { editingLocked, sendGesture } from "../state/tools.ts";
import { t } from "../text/labels.ts";
import { clearInk, undoStroke } from "./commands.ts";
import { cardIndex, lecture } from "./lecture.ts";
import { penMode } from "./Pen.tsx";

function Turn({ way }: { way: Way }) {
  const icon = way === "next" ? "step" : "back";
  return <Button name={t(way)} icon={icon} bare disabled={!canTurn(way)} onPress={() => pressTurn(way)} />;
}

/** They stand here and not on the slide, which would otherwise be laid out differently from the presented one. */
function QuestionButtons() {
  const send = (name: string) => () => {
    onArrival.playIfAnswered = true;
    sendGesture(name);
  };
  return (
    <div class="question-buttons">
      <Button name={t("check")} onPress={send("check")} />
      {card.value?.question?.hasHint && <Button name={t("hint")} onPress={send("hint")} />}
      <Button name={t("showAnswer")} onPress={send("reveal")} />
    </div>
  );
}

/** While presenting they all keep their places, so that no button slides under the pointer. */
function InkTools() {
  const clear = <CommandButton command={clearInk} icon="erase" bare />;
  if (!presenting.value) return isEnabled(clearInk) ? clear : null;
  return (
    <>
      {penMode.value === "ink" && (
        <span class="pen-hint">
          <Icon shape="pen" />
          {t("penHint")}
        </span>
      )}
      <CommandButton command={undoStroke} bare />
      {clear}
    </>
  );
}

export function PresenterBar() {
  const teaching = presenting.value ? classCommands.value.filter(({ label }) => label !== "endClass") : [];
  return (
    <div class="presenter-bar">
      {locked.value ? !presenting.value && <QuestionButtons /> : <Playback />}
      <div class="presenter-tools">
        {teaching.map((command) => <CommandButton key={command.label} command={command} />)}
        <InkTools />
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
