/** On a student's phone: the way into a class, and a line on what became of the answer. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button.tsx";
import type { Label } from "../messages.ts";
import { client, serverOnline } from "../state/session.ts";
import { t } from "../text/labels.ts";
import { joinSentences } from "../text/sentences.ts";
import { enterClass, form, join, view, voting, votingOpen, watchVoting } from "./student.ts";

function news(): (Label | false | undefined)[] {
  const { status, report, currentVote } = voting;
  if (!voting.class) return ["joinHelp"];
  if (!status.time) return ["working"];
  if (!view.value) return [status.ended ? "classEnded" : "waitForQuestion", ...report];
  if (!votingOpen.value) {
    return ["voteClosed", ...report, !!currentVote?.numbers && form.value.pen === "line" && "ownLine"];
  }
  return [...report, currentVote?.numbers ? currentVote.fate !== "waiting" && "voteChange" : form.value.instruction];
}

const line = watchVoting(() => {
  const { status, report } = voting;
  const problem = status.problem || (serverOnline.value ? status.absent && t("classAbsent") : t("unreachable"));
  const isAmiss = problem || report.includes(view.value ? "voteRefused" : "pastRefused");
  return {
    words: problem || joinSentences(news().map((label) => label && t(label))),
    look: isAmiss ? "problem" : report.includes("voteCounted") && votingOpen.value ? "counted" : "",
    joined: Boolean(voting.class),
    isAsked: Boolean(view.value && !status.absent),
  };
});

export function Phone() {
  const [{ words, look, joined, isAsked }, element] = [line.value, useRef<HTMLParagraphElement>(null)];
  // The line may be below a long question.
  useLayoutEffect(() => void (look === "problem" && element.current?.scrollIntoView({ block: "nearest" })), [look]);
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    join(String(new FormData(event.currentTarget).get("code")));
  };
  if (client.engines.isAlone) return <p class="following">{t("noLiveClass")}</p>;
  return (
    <div class="following">
      <p role="status" data-testid="vote" class={look} ref={element}>{words}</p>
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
