/** The bar of tools above the plane. */

import { clear, redo, undo } from "../commands/editing.ts";
import { Button, CommandButton } from "../controls/Button.tsx";
import { classes } from "../controls/classes.ts";
import { canRedo, canUndo, undoable } from "../state/session.ts";
import { chosenTool, editingLocked, tool, tools } from "../state/tools.ts";
import { t } from "../text/labels.ts";

const ICONS = { pick: "pick", red: "dot", green: "triangle", erase: "erase", ask: "ask" } as const;

export function Brushes() {
  const unseen = !canUndo.value && !canRedo.value;
  return (
    <div class={classes({ "bar brushes": true, locked: editingLocked.value })}>
      <div class="segments">
        {tools.value.map((name) => (
          <Button
            key={name}
            name={t(name)}
            icon={ICONS[name]}
            colour={name === "red" || name === "green" ? name : undefined}
            title={name === "ask" ? t("askHelp") : undefined}
            aria-pressed={name === tool.value}
            onPress={() => (chosenTool.value = name)}
          />
        ))}
      </div>
      <div class="group history">
        {undoable.value && <CommandButton command={undo} bare />}
        {undoable.value && <CommandButton command={redo} bare class={classes({ unseen })} />}
        <CommandButton command={clear} class="clear" />
      </div>
    </div>
  );
}
