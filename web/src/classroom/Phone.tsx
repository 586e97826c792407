/** On a student's phone: the way into a class, and a line on what became of the answer. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button.tsx";
import type { Label } from "../messages.ts";
import { online } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { enterClass, form, join, view, voting, votingOpen, watchVoting } from "./student.ts";

function news(): (Label | false | undefined)[] {
  const { heard, report, standing } = voting;
  if (!voting.class) return ["joinHelp"];
  if (!heard.time) return ["working"];
  if (!view.value) return [heard.ended ? "classEnded" : "waitForQuestion", ...report];
  if (!votingOpen.value) {
    return ["voteClosed", ...report, !!standing?.numbers && form.value.pen === "line" && "ownLine"];
  }
  return [...report, standing?.numbers ? standing.fate !== "waiting" && "voteChange" : form.value.instruction];
}

const status = watchVoting(() => {
  const { heard, report } = voting;
  const problem = heard.problem || (online.value ? heard.absent && t("classAbsent") : t("unreachable"));
  const isAmiss = problem || report.includes(view.value ? "voteRefused" : "pastRefused");
  return {
    words: problem || news().flatMap((label) => (label ? t(label) : [])).join(" ").replaceAll("。 ", "。"),
    look: isAmiss ? "problem" : report.includes("voteCounted") && votingOpen.value ? "counted" : "",
    joined: Boolean(voting.class),
    isAsked: Boolean(view.value && !heard.absent),
  };
});

export function Phone() {
  const [{ words, look, joined, isAsked }, line] = [status.value, useRef<HTMLParagraphElement>(null)];
  // The line may be below a long question.
  useLayoutEffect(() => void (look === "problem" && line.current?.scrollIntoView({ block: "nearest" })), [look]);
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    join(String(new FormData(event.currentTarget).get("code")));
  };
  return (
    <div class="following">
      <p role="status" data-testid="vote" class={look} ref={line}>{words}</p>
      {!joined && (
        <form class="bar" onSubmit={submit}>
          <label class="field">
            {t("classCode")}
            <input type="text" name="code" autocomplete="off" autocapitalize="characters" maxLength={12} required />
          </label>
          <button type="submit" class="primary">{t("join")}</button>
        </form>
      )}
      {joined && !isAsked && <Button name={t("otherClass")} onPress={() => enterClass()} />}
    </div>
  );
}
