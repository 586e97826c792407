/** The row above the panels: a lesson's name and the page's parts. */

import { computed } from "@preact/signals";
import { shareSeen } from "../cards/progress.ts";
import { Button } from "../controls/Button.tsx";
import { Choice, Select } from "../controls/choices.tsx";
import { presenting } from "../state/presenting.ts";
import { card, language, latest, page } from "../state/screen.ts";
import { client, host } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { Actions } from "./Actions.tsx";

/** Without this row, the actions stand at the foot of the side. */
export const hasToolbar = computed(() =>
  Boolean(card.value || (page.value?.parts.length && host.mode === "app" && !presenting.value))
);

export function Toolbar() {
  if (!hasToolbar.value) return null;
  const [{ title, parts = [] } = {}, address] = [page.value ?? undefined, latest.value?.address];
  const choices = {
    label: t("part"),
    value: address?.part,
    options: parts.map(({ name }) => name),
    names: parts.map(({ label }) => label),
  };
  const go = (part?: string) => client.go({ page: address?.page, part });
  // The other parts are no part of the homework, and may follow another convention.
  const isHomework = address?.student && card.value?.assignment;
  return (
    <div class="toolbar">
      {title && (
        <Button
          name={t("toCourse")}
          icon="back"
          bare
          class="up"
          onPress={() => client.go({ page: "course" })}
        />
      )}
      {title && <h1>{title}</h1>}
      <div class="parts">
        {parts.length > 1 && !isHomework && (
          <>
            <Choice {...choices} shares={parts.map(shareSeen)} onChange={go} />
            <Select {...choices} onChange={go} />
          </>
        )}
      </div>
      <Actions />
    </div>
  );
}

/** The host finds these a place. */
export function Languages() {
  const others = Object.entries(page.value?.languages ?? {}).filter(([code]) => code !== language.value);
  return others.map(([code, name]) => <Button key={code} name={name} onPress={() => client.speak(code)} />);
}
