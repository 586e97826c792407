/** The bar of tools above the plane. */

import { clear, redo, undo } from "../commands/editing.ts";
import { Button, CommandButton } from "../controls/Button.tsx";
import { classes } from "../controls/classes.ts";
import { readSwatch } from "../controls/Icon.tsx";
import { canRedo, canUndo, undoable } from "../state/session.ts";
import { brushes, chosenTool, editingLocked, type Tool, tool, tools } from "../state/tools.ts";
import { t } from "../text/labels.ts";

function lookOf(each: Tool) {
  if (typeof each === "string") return { name: t(each), icon: each, title: each === "ask" ? t("askHelp") : undefined };
  const { name, swatch } = brushes.value.find(({ label }) => label === each)!;
  const { shape, colour } = readSwatch(swatch);
  return { name, icon: shape, colour, title: name, class: "brush" };
}

export function Brushes() {
  const unseen = !canUndo.value && !canRedo.value;
  return (
    <div class={classes({ "bar brushes": true, locked: editingLocked.value, many: brushes.value.length > 2 })}>
      <div class="segments">
        {tools.value.map((each) => (
          <Button
            key={each}
            {...lookOf(each)}
            aria-pressed={each === tool.value}
            onPress={() => (chosenTool.value = each)}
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
