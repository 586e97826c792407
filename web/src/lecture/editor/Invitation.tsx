/** The ways to begin, for a lecture that has no cards yet. */

import type { Command } from "../../commands/command.ts";
import { Icon } from "../../controls/Icon.tsx";
import type { Label } from "../../messages.ts";
import { t } from "../../text/labels.ts";
import { chooseFile, newCard, takeReadyMade } from "../commands.ts";

const WAYS: [Command, Label, Label][] = [
  [takeReadyMade, "takeReadyMade", "readyMadeHelp"],
  [newCard, "startBlank", "blankHelp"],
  [chooseFile, "openLecture", "fileHelp"],
];

export function Invitation() {
  return (
    <div class="invitation panel">
      <h2>{t("howToBegin")}</h2>
      <div>
        {WAYS.map(([{ run, icon }, name, help]) => (
          <button key={name} type="button" onClick={() => run()}>
            {icon && <Icon shape={icon} />}
            <b>{t(name)}</b>
            <span>{t(help)}</span>
          </button>
        ))}
      </div>
      <p class="note">{t("empty")}</p>
    </div>
  );
}
