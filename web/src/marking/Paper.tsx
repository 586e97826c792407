/** One student's answer to one question, on the board. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { restOn } from "../cards/focus.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import { JobsProgress } from "../controls/Waiting.tsx";
import type { PaperOnShow } from "../messages.ts";
import { Readouts, Story } from "../run/Story.tsx";
import { completedStep, fast, moment } from "../state/playback.ts";
import { show, visit } from "../state/screen.ts";
import { Grid } from "../tables/Grid.tsx";
import { t } from "../text/labels.ts";
import { jobs, look } from "./marking.ts";
import { MarkButton, markWords } from "./marks.tsx";
import { progress, runCode } from "./running.ts";
import { RunProgress } from "./RunButton.tsx";
import { rowsFound } from "./Table.tsx";

function Listing({ title, text }: { title: string; text: string }) {
  if (!text) return null;
  return (
    <div>
      <h3>{title}</h3>
      <pre tabIndex={0} role="group" aria-label={title}>{text}</pre>
    </div>
  );
}

function Answer({ paper }: { paper: PaperOnShow }) {
  const { key: student, marks, number, given, first, reply, code, report } = paper;
  const mark = marks[number - 1];
  const run = () => runCode([student]);
  return (
    <>
      <div class="their-answer" data-mark={mark} data-testid="theirAnswer">
        <b>{t("theirAnswer", { mark: markWords(mark) })}</b>
        <p>{given}</p>
        {report && <p class="note">{t("asTold")}</p>}
        <p>{reply}</p>
        <p>{report?.details}</p>
      </div>
      {first && (
        <div class="their-answer">
          <b>{t("theirFirstTry")}</b>
          <p>{first}</p>
        </div>
      )}
      <Readouts readouts={show.value?.readouts ?? []} moment={moment} />
      {report?.error && <p class="problem">{report.line ? t("theirError", report) : report.error}</p>}
      <Listing title={t("theirCode")} text={code} />
      <Listing title={t("theirOutput")} text={report?.printed ?? ""} />
      {code && !progress.value && (
        <Button name={t(mark === "unmarked" ? "markCode" : "runTheirCode")} class="run" single onPress={run} />
      )}
    </>
  );
}

/** Its children are the board's picture and playback. */
export function Paper({ paper, children }: { paper: PaperOnShow; children: ComponentChildren }) {
  const { key, name, origin, notes, marks, number, title, ask, solution } = paper;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => restOn(heading.current), []);
  const here = rowsFound.value.findIndex((row) => row.key === key);
  const [previous, next] = here < 0 ? [] : [rowsFound.value[here - 1], rowsFound.value[here + 1]];
  return (
    <div class="screen paper">
      <div class="group students">
        <Button name={t("allStudents")} icon="back" onPress={() => look()} />
        <h1 ref={heading}>{name}</h1>
        <Button
          name={t("previousStudent")}
          icon="raise"
          bare
          disabled={!previous}
          onPress={() => look(previous?.key, number)}
        />
        <Button name={t("nextStudent")} icon="lower" bare disabled={!next} onPress={() => look(next?.key, number)} />
      </div>
      {children}
      <div class="side panel">
        <div class="signs" role="group" aria-label={t("theirQuestions")}>
          {marks.map((mark, index) => (
            <MarkButton
              key={index}
              mark={mark}
              number={index + 1}
              aria-current={index + 1 === number}
              onPress={() => look(key, index + 1)}
            />
          ))}
        </div>
        <RunProgress />
        <JobsProgress jobs={jobs} />
        <div key={visit.value} class="reading" role="group" aria-label={title} tabIndex={0}>
          <h2>{title}</h2>
          <Prose as="p" class="card" html={ask} />
          <Answer paper={paper} />
          <Story story={show.value?.story ?? []} moment={moment} fast={fast.value} />
          <Grid grid={show.value?.grid} step={completedStep} />
          {solution && (
            <details>
              <summary>{t("workedAnswer")}</summary>
              <Prose as="p" class="card" html={solution} />
            </details>
          )}
          {notes.map((note) => <p key={note} class="problem">{note}</p>)}
          <p class="note">{origin}</p>
        </div>
      </div>
    </div>
  );
}
