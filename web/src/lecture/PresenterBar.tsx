import { classCommands } from "../classroom/commands.ts";
import { isEnabled } from "../commands/command.ts";
import { CommandBar } from "../controls/Button.tsx";
import { t } from "../text/labels.ts";
import { clearInk, undoStroke } from "./commands.ts";
import { cardIndex, lecture } from "./lecture.ts";

/** What stands between a lecture's Previous and Next. */
export function PresenterBar() {
  const count = lecture.value.cards.length;
  const teaching = classCommands.value.filter(({ label }) => label !== "endClass");
  return (
    <div class="bar">
      <CommandBar commands={[...[undoStroke, clearInk].filter(isEnabled), ...teaching]} />
      <span class="place">{count ? t("place", { number: cardIndex.value + 1, count }) : ""}</span>
    </div>
  );
}
