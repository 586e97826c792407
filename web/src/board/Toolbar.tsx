/** The row above the board: a lesson's question, the page's parts, and the activity's menus and buttons. */

import { shareSeen } from "../cards/progress.ts";
import { operate } from "../commands/operate.ts";
import { Button } from "../controls/Button.tsx";
import { Choice } from "../controls/choices.tsx";
import { Controls } from "../controls/Controls.tsx";
import { LectureBar } from "../lecture/editor/LectureBar.tsx";
import { lecturing } from "../lecture/lecture.ts";
import { language, latest, page, show } from "../state/screen.ts";
import { caughtUp, client, notice } from "../state/session.ts";
import { t } from "../text/labels.ts";

export function Toolbar() {
  const [{ title, parts = [] } = {}, { address, tools = [] } = {}] = [
    page.value ?? undefined,
    latest.value ?? undefined,
  ];
  const explanation = { refusal: notice.value || (show.value?.notice ?? ""), prompt: show.value?.prompt ?? "" };
  const choices = { options: parts.map(({ name }) => name), names: parts.map(({ label }) => label) };
  const go = (part?: string) => client.go({ page: address?.page, part });
  return (
    <div class="toolbar">
      {title && <h1>{title}</h1>}
      {lecturing.value && <LectureBar />}
      <div class="bar controls">
        {parts.length > 0 && (
          <Choice label={t("part")} value={address?.part} {...choices} shares={parts.map(shareSeen)} onChange={go} />
        )}
      </div>
      <Controls tools={tools} explanation={explanation} caughtUp={caughtUp.value} onUse={operate} />
    </div>
  );
}

/** The host finds these a place. */
export function Languages() {
  const others = Object.entries(page.value?.languages ?? {}).filter(([code]) => code !== language.value);
  return others.map(([code, name]) => <Button key={code} name={name} onPress={() => client.speak(code)} />);
}
