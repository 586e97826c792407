/** What came of the last run. All that the code itself gave is shown as plain text. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button.tsx";
import { classes } from "../controls/classes.ts";
import { Prose } from "../controls/Prose.tsx";
import type * as Messages from "../messages.ts";
import { t } from "../text/labels.ts";

type Props = {
  question: Pick<Messages.Question, "verdict" | "reply">;
  report: Messages.Report | null;
  phase: "" | "loading" | "running" | "unloaded";
  /** Whether the code has changed since. The report stays, to be read while the code is mended. */
  isStale: boolean;
  onLook: (at: "own" | "case") => void;
  onRetry: () => void;
};

const PHASES = { loading: "loadingPython", running: "runningCode", unloaded: "noPython" } as const;

export function Report({ question, report: last, phase, isStale, onLook, onRetry }: Props) {
  const [element, before] = [useRef<HTMLDivElement>(null), useRef(phase)];
  useLayoutEffect(() => {
    if (before.current !== phase) element.current?.scrollIntoView({ block: "nearest" });
    before.current = phase;
  }, [phase]);

  // The editor above would jump if this gave up its height for the moment that a run takes.
  const minHeight = phase ? element.current?.offsetHeight : 0;
  const report = phase ? null : last;
  const look = classes({ outcome: true, right: report?.ok, missed: report?.ok === false, outdated: report && isStale });
  return (
    <div class="results" ref={element} style={{ minHeight: `${minHeight ?? 0}px` }}>
      <div role="status">
        <div
          class={look}
          data-testid="verdict"
          data-ok={report && !isStale ? String(report.ok) : undefined}
          hidden={!phase && !report}
        >
          {phase && <p class={classes({ busy: phase !== "unloaded" })}>{t(PHASES[phase])}</p>}
          {report && <Findings {...question} {...report} isStale={isStale} />}
          {phase === "unloaded" && <Button name={t("again")} class="link" onPress={onRetry} />}
          {report?.looking && (
            <Button
              name={t(report.looking === "case" ? "toMyPoints" : "toTheCase")}
              icon="arrow"
              class="link"
              onPress={() => onLook(report.looking === "case" ? "own" : "case")}
            />
          )}
        </div>
      </div>
      {report?.printed && (
        <pre class="printed" role="group" aria-label={t("printed")} data-title={t("printed")} tabIndex={0}>
          {report.printed}
        </pre>
      )}
    </div>
  );
}

function Findings(props: Props["question"] & Messages.Report & { isStale: boolean }) {
  const { verdict, reply, line, advice, error, details, isStale } = props;
  const headline = line ? t("faultyLine", { line }) : verdict;
  return (
    <>
      <p>
        <b>{isStale ? t("lastRun") : ""} {headline}</b> {advice || <Prose as="span" html={reply} />}
      </p>
      {error && <p class="error">{error}</p>}
      {details && <p class="details-of-run">{details}</p>}
    </>
  );
}
