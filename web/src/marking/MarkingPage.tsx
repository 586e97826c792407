/** The page Mark, which stands in the place of the board's parts until one student's answer is opened. */

import type { ComponentChildren } from "preact";
import { Button } from "../controls/Button.tsx";
import { classes } from "../controls/classes.ts";
import { JobsProgress } from "../controls/Waiting.tsx";
import { Footer } from "../keeping/Keeping.tsx";
import type { MarkingView, MarksAnswer } from "../messages.ts";
import { client, notice } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { droppedFiles } from "./files.ts";
import { LeftOut, Mistakes } from "./Findings.tsx";
import { HandIns, SetForm } from "./Giving.tsx";
import { addFiles, isBehind, isFree, jobs, saveGradeBook, table, tabulate, tabulating } from "./marking.ts";
import { Paper } from "./Paper.tsx";
import { RunButton } from "./RunButton.tsx";
import { Table } from "./Table.tsx";

function News() {
  return (
    <div class="progress">
      <p class="problem" role="alert">{notice.value}</p>
      <JobsProgress jobs={jobs} />
      <JobsProgress jobs={tabulating} />
      {isBehind.value && isFree.value && !tabulating.running.value.length && (
        <p class="heading">
          {t("tableBehind")} <Button name={t("again")} onPress={tabulate} />
        </p>
      )}
    </div>
  );
}

function Results({ columns, rows }: MarksAnswer) {
  if (!rows.length) return <p class="panel class-marks" role="status">{t("noneMarked")}</p>;
  const isWhole = !rows.some(({ program }) => program);
  return (
    <section class="panel class-marks">
      <div class="heading">
        <h2 aria-live="polite">{t("handInsMarked", { count: rows.length })}</h2>
        <Button name={t("gradeBook")} class={classes({ primary: isWhole })} single onPress={saveGradeBook} />
      </div>
      <RunButton rows={rows} />
      <Table columns={columns} />
    </section>
  );
}

function Start() {
  return (
    <div class="marking start">
      <section class="panel">
        <h1>{t("markTitle")}</h1>
        <p class="prompt">{t("markPromise")}</p>
        <SetForm primary />
        <News />
        <Button name={t("noSetYet")} class="link" onPress={() => client.go({ page: "practice", part: "exercises" })} />
        <p class="note">{t("markNotForExams")}</p>
      </section>
    </div>
  );
}

function Class({ view: { set, files, mostFiles } }: { view: MarkingView }) {
  const marks = table.value;
  const drop = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") addFiles(droppedFiles(event.dataTransfer, mostFiles));
  };
  return (
    <div class={classes({ marking: true, start: !marks })} onDragOver={drop} onDrop={drop}>
      <header>
        <h1>{t("markTitle")}</h1>
        <p class="prompt">{set}</p>
        <details key={set}>
          <summary>{t("otherSet")}</summary>
          <SetForm />
        </details>
        <p class="note">{t("markNotForExams")}</p>
        <News />
      </header>
      {marks && <Results {...marks} />}
      <div class="beside">
        <HandIns files={files} />
        {marks && <LeftOut {...marks} />}
        {marks && <Mistakes {...marks} />}
      </div>
      <Footer />
    </div>
  );
}

/** Its children are the board's picture and playback. */
export function MarkingPage({ view, children }: { view: MarkingView; children: ComponentChildren }) {
  if (view.paper) return <Paper paper={view.paper}>{children}</Paper>;
  return view.set ? <Class view={view} /> : <Start />;
}
