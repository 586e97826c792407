/** The button that runs the students' code, and how far that is. */

import { Button } from "../controls/Button.tsx";
import type { StudentRow } from "../messages.ts";
import { settled } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { isBehind } from "./marking.ts";
import { progress, runCode } from "./running.ts";

export function RunProgress() {
  if (!progress.value) return null;
  const { done, count, cancel } = progress.value;
  const words = t("codeRunning", { done, count });
  return (
    <div class="waiting of-code">
      <span role="status">{words}</span>
      <progress aria-label={words} value={done} max={count} />
      <Button name={t("cancel")} single onPress={cancel} />
    </div>
  );
}

export function RunButton({ rows }: { rows: StudentRow[] }) {
  const waiting = rows.filter(({ program }) => program);
  if (progress.value || !waiting.length) return <RunProgress />;
  const onePerProgram = new Map(waiting.map(({ program, key }) => [program, key]));
  return (
    <div class="waiting of-code">
      <span>{t("codeWaits", { count: waiting.length })}</span>
      <Button
        name={t("markCode")}
        class="primary"
        disabled={isBehind.value || !settled.value}
        onPress={() => runCode([...onePerProgram.values()])}
      />
    </div>
  );
}
