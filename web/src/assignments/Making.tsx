/** The dialog in which a teacher makes an assignment, and then learns what to do with it. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { operate } from "../commands/operate.ts";
import { Button } from "../controls/Button.tsx";
import { Rows } from "../controls/Controls.tsx";
import { closeDialog, Dialog, DialogHeading } from "../controls/Dialog.tsx";
import { JobsProgress } from "../controls/Waiting.tsx";
import type { LinkAnswer } from "../messages.ts";
import { download } from "../share/exports.ts";
import { shareStatus } from "../share/pictures.ts";
import { askForLink, Copyable, LocalNote } from "../share/Share.tsx";
import { background, Jobs } from "../state/background.ts";
import { show } from "../state/screen.ts";
import { client, notice, settled } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { address, assignment, preview, setAddress } from "./assignment.ts";

const jobs = new Jobs();

export function Making() {
  const [isMade, top] = [useSignal(false), useRef<HTMLDivElement>(null)];
  const title = t(isMade.value ? "giveOut" : "makeAssignment");
  const turn = () => {
    [isMade.value, shareStatus.value] = [!isMade.value, ""];
    top.current?.scrollTo(0, 0);
  };
  return (
    <Dialog title={title} class="assignment">
      <DialogHeading title={title} />
      <div class="contents" ref={top}>{isMade.value ? <NextSteps /> : <Choices />}</div>
      <p class="problem" role="status">{notice.value || background.problem.value}</p>
      <div class="bar foot">
        <Button name={t("previewAsStudent")} onPress={preview} />
        <Button
          name={t(isMade.value ? "changeAssignment" : "getLink")}
          class={isMade.value ? undefined : "primary"}
          onPress={turn}
        />
      </div>
    </Dialog>
  );
}

function Choices() {
  return (
    <div class="sections">
      {assignment.value?.choices.map(({ label, rows }) => (
        <section key={label} aria-label={label}>
          <h3>{label}</h3>
          <Rows rows={rows} caughtUp={settled.value} onUse={operate} />
        </section>
      ))}
    </div>
  );
}

function NextSteps() {
  const answer = useSignal<LinkAnswer>({});
  // The last choice may still be on its way, and an earlier set's link must not be copied meanwhile.
  useLayoutEffect(() => {
    answer.value = {};
    if (settled.value) return askForLink(jobs, answer);
  }, [settled.value]);
  const openMark = () => {
    closeDialog();
    client.go({ page: "mark", ...setAddress.value });
  };
  return (
    <>
      <ol class="next-steps">
        <li>
          <Copyable title={t("giveLink")} text={answer.value.link}>
            <p class="note">{t(address.value.each ? "giveLinkEach" : "giveLinkHelp")}</p>
            <LocalNote />
          </Copyable>
          <div class="bar">
            {t("onPaper")}
            {show.value?.downloads.map(([what, name]) => (
              <Button
                key={what}
                name={name}
                onPress={() => jobs.run((job) => download(job, what))}
              />
            ))}
            <span role="status">{shareStatus}</span>
          </div>
        </li>
        <li>
          <h3>{t("collect")}</h3>
          <p class="note">{t("collectHelp")}</p>
        </li>
        <li>
          <h3>{t("markThem")}</h3>
          <p class="note">{t("markThemHelp")}</p>
          <Button name={t("openMark")} onPress={openMark} />
        </li>
      </ol>
      <p class="caution">{t("notForExams")}</p>
      <JobsProgress jobs={jobs} />
    </>
  );
}
