/** The dialog in which a student looks over their answers, and takes them as a file or a text. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { goToCard } from "../cards/navigation.ts";
import { Button } from "../controls/Button.tsx";
import { closeDialog, Dialog, DialogHeading } from "../controls/Dialog.tsx";
import { JobsProgress } from "../controls/Waiting.tsx";
import type { AnswerStatus, HandedQuestion, HandInAnswer, Label } from "../messages.ts";
import { shareStatus } from "../share/pictures.ts";
import { saveBytes } from "../share/saving.ts";
import { Copyable, NoDownloads } from "../share/Share.tsx";
import { type Job, Jobs } from "../state/background.ts";
import { t } from "../text/labels.ts";
import { handInRequest, rename, startAs, studentName } from "./assignment.ts";
import { NameField } from "./Assignment.tsx";

const jobs = new Jobs();

const STATUSES: Record<AnswerStatus, Label> = {
  answered: "isAnswered",
  earlier: "answeredEarlier",
  wrong: "answerWrong",
  unrun: "answerUnrun",
  unfinished: "answerUnfinished",
  shown: "answerShown",
  unanswered: "notAnswered",
};

const needsWork = ({ status }: HandedQuestion) => !["answered", "earlier", "shown"].includes(status);
const isMissing = ({ status }: HandedQuestion) => ["unfinished", "shown", "unanswered"].includes(status);

export function HandingIn() {
  const [name, made] = [studentName.value, useSignal<HandInAnswer & { name: string } | null>(null)];
  const formerName = useRef(name);
  useLayoutEffect(() => {
    let asking: Job;
    shareStatus.value = "";
    jobs.run(async (job) => (made.value = { ...await (asking = job).ask(handInRequest()), name }));
    return () => asking.cancel();
  }, [name]);

  const { questions = [], fileName = "", drawnFor } = made.value ?? {};
  // What was made for an earlier spelling must not be handed in.
  const text = made.value?.name === name ? made.value.text : "";
  const save = () => {
    saveBytes(fileName, [text]);
    shareStatus.value = t("handInSaved");
  };
  const startAnew = () => {
    rename(formerName.current);
    closeDialog();
    startAs(name);
  };
  return (
    <Dialog title={t("handIn")} class="assignment">
      <DialogHeading title={t("handIn")} />
      <div class="contents">
        <NameField name={name} onType={rename} />
        {drawnFor && name.trim() && (
          <div class="renamed">
            <p class="note">{t("numbersKept", { name: drawnFor })}</p>
            <Button name={t("someoneElse")} onPress={startAnew} />
          </div>
        )}
        {made.value && <Questions questions={questions} />}
        <Copyable title={t("handInText")} text={text} button={t("copyText")} isCode />
        <NoDownloads />
        <p class="note">{t("handInHelp")}</p>
        <JobsProgress jobs={jobs} />
      </div>
      <div class="bar foot">
        <p role="status">{name.trim() ? shareStatus : t("nameFirst")}</p>
        <Button name={t("saveHandIn")} class="primary" disabled={!text} onPress={save} />
      </div>
    </Dialog>
  );
}

function Questions({ questions }: { questions: HandedQuestion[] }) {
  const count = questions.filter((question) => !isMissing(question)).length;
  const [open, isWhole] = [questions.filter(needsWork), count === questions.length];
  const settled = isWhole ? "allAnswered" : "restShown";
  const heading = open.some(isMissing) ? "someAnswered" : open.length ? "someNeedWork" : settled;
  const goTo = (number: number) => {
    closeDialog();
    goToCard(number);
  };
  return (
    <section>
      <h3>{t(heading, { count, all: questions.length })}</h3>
      <ol class="handed">
        {questions.map((question, place) => {
          const [title, status] = [`${place + 1}. ${question.title}`, t(STATUSES[question.status])];
          return (
            <li key={place} class={needsWork(question) ? "missing" : undefined}>
              <button type="button" onClick={() => goTo(place + 1)}>
                <span>{title}</span> <small>{status}</small>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
