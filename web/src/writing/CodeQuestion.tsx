/** A question whose answer is code: the editor, Run, and what came of the last run. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { agreesToReveal } from "../assignments/assignment.ts";
import { Button } from "../controls/Button.tsx";
import { classes } from "../controls/classes.ts";
import { Prose } from "../controls/Prose.tsx";
import type { Coding, Question } from "../messages.ts";
import { card, pictured } from "../state/screen.ts";
import { client } from "../state/session.ts";
import { t } from "../text/labels.ts";
import type { Editor as CodeMirror } from "./codemirror.ts";
import { broughtBack, type Draft, draftName, readDraft, startedAgain, writeDraft } from "./drafts.ts";
import { Editor } from "./Editor.tsx";
import { Report } from "./Report.tsx";
import { abandonRun, phase, run, tell, tellAndShow, warmUp } from "./running.ts";

export function CodeQuestion({ question, coding }: { question: Question; coding: Coding }) {
  const { ask, given: [lastRun], hint, canReveal = true } = question;
  const { activity = "", address = {} } = pictured.value ?? {};
  const name = draftName(activity, coding.name);
  const draft = useSignal(readDraft(client.work, name));
  const [editor, aids, wantsAnswer] = [useRef<CodeMirror>(null), useRef<HTMLDivElement>(null), useSignal(false)];
  const isWatching = useSignal(false);
  const solution = wantsAnswer.value ? coding.solution : "";
  const { code = coding.starter, aside = [] } = draft.value;
  const isStale = lastRun !== code;
  // Only a set's cards remember their last run once they have been left.
  const isUnrun = isStale && draft.value.code !== undefined && Boolean(card.value?.assignment);

  useLayoutEffect(() => abandonRun, []);
  useLayoutEffect(() => void ((hint || solution) && aids.current?.scrollIntoView({ block: "nearest" })), [
    hint,
    solution,
  ]);

  const keep = (changes: Draft) => {
    writeDraft(client.work, name, address, draft.value = { ...draft.value, ...changes });
    client.saveSoon();
  };
  const type = (code: string) => {
    keep({ code });
    isWatching.value = false;
    warmUp();
  };
  const runIt = () => {
    const typed = draft.value.code ?? coding.starter;
    keep({ code: typed });
    client.save(); // The code may take the whole tab down.
    isWatching.value = true;
    run(typed);
  };
  const toggleAnswer = () => {
    if (!coding.solution && !question.right && !agreesToReveal()) return;
    wantsAnswer.value = !wantsAnswer.value;
    if (!coding.solution) tell("reveal");
  };
  const [restart, bringBack] = [startedAgain, broughtBack].map((change) => () =>
    keep(change(draft.value, coding.starter))
  );

  return (
    <div class={classes({ card: true, question: true, coding: true, watching: isWatching.value })}>
      <Prose as="p" class="ask" html={ask} />
      <Editor
        {...{ code, editor }}
        most={coding.most}
        isUntouched={draft.value.code === undefined}
        faulty={isStale || phase.value ? 0 : coding.report?.line ?? 0}
        onChange={type}
        onTooLong={() => client.warn(t("codeTooLong", { most: coding.most }))}
        onRun={runIt}
        onFocus={() => (isWatching.value = false)}
      />
      {isUnrun && !phase.value && <p class="note" data-testid="unrun">{t("codeNotRun")}</p>}
      <p class="keys" id="editor-keys">{t("editorKeys")}</p>
      <div class="bar">
        <Button
          name={t("runCode")}
          icon="play"
          class={classes({ run: true, primary: isStale || !question.right })}
          onPress={() => (editor.current?.putKeyboardAway(), runIt())}
        />
        <Button name={t("outdent")} bare class="indent" onPress={() => editor.current?.indent(false)}>⇤</Button>
        <Button name={t("indent")} bare class="indent" onPress={() => editor.current?.indent(true)}>⇥</Button>
        <Button name={t("hint")} aria-expanded={Boolean(hint)} onPress={() => tell("hint")} />
        {canReveal && <Button name={t("showAnswer")} aria-expanded={Boolean(solution)} onPress={toggleAnswer} />}
        {code !== coding.starter && <Button name={t("startAgain")} single onPress={restart} />}
        {aside.length > 0 && <Button name={t("bringBack")} single onPress={bringBack} />}
      </div>
      <Report
        {...{ question, isStale }}
        report={coding.report}
        phase={phase.value}
        onLook={tellAndShow}
        onRetry={runIt}
      />
      <div class="replies" role="status" ref={aids}>
        <Prose as="p" class="hint" data-testid="hint" html={hint} hidden={!hint} />
        {solution && <pre class="listing-of-code" data-testid="answer" tabIndex={0}>{solution}</pre>}
      </div>
    </div>
  );
}
