/** A card's question: its form, its buttons, and the reply. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/Button.tsx";
import { classes } from "../controls/classes.ts";
import { Prose } from "../controls/Prose.tsx";
import type * as Messages from "../messages.ts";
import type { SendGesture } from "../state/tools.ts";
import { t } from "../text/labels.ts";
import { FORMS } from "./forms/index.ts";
import { TERM_HANDLERS } from "./terms.ts";

type Props = {
  question: Messages.Question;
  /** Whether the card's run is over. Only then is a prediction's answer told. */
  played: boolean;
  /** On a phone, once the class's question has closed. */
  inert?: boolean;
  onGesture: SendGesture;
  /** It has just been settled from within, so the focus needs a new place. */
  onLeave?: () => void;
};

export function Question({ question, played, inert, onGesture, onLeave }: Props) {
  const { ask, form, prediction, done, verdict, reply, hint, hasHint } = question;
  const [element, replies, before] = [useRef<HTMLFormElement>(null), useRef<HTMLDivElement>(null), useRef(question)];
  const hadFocus = element.current?.contains(document.activeElement);

  useLayoutEffect(() => {
    if (before.current !== question) replies.current?.scrollIntoView({ block: "nearest" });
    if (done && !before.current.done && hadFocus) onLeave?.();
    before.current = question;
  }, [verdict, reply, hint, done]);

  const { Fields } = FORMS[form];
  const waits = prediction && done && !played;
  const answer = ({ currentTarget }: { currentTarget: HTMLFormElement }) =>
    onGesture("answer", { words: new FormData(currentTarget).getAll("answer").map(String) }, currentTarget);
  const check = (event: Event) => {
    event.preventDefault();
    onGesture("check");
  };
  const look = classes({ reply: true, missed: !done, unmarked: prediction, unseen: waits && !verdict });
  return (
    <form class="card question" ref={element} onInput={answer} onSubmit={check} {...TERM_HANDLERS}>
      <Prose as="p" class="ask" id="ask" html={ask} data-kind={prediction ? t("predict") : ""} />
      <div class={`fields ${form}`} role="group" aria-labelledby="ask" inert={inert}>
        {Fields && <Fields {...question} played={played} />}
      </div>
      <div class="bar" hidden={done}>
        <button type="submit" class="primary">{t("check")}</button>
        {hasHint && <Button name={t("hint")} onPress={() => onGesture("hint")} />}
        {question.canReveal !== false && <Button name={t("showAnswer")} onPress={() => onGesture("reveal")} />}
      </div>
      <div class="replies" role="status" ref={replies}>
        <p class={look} data-testid="reply" hidden={!verdict && !reply}>
          <b>{prediction && played ? "" : verdict}</b> <Prose as="span" html={reply} hidden={waits} />
        </p>
        <Prose as="p" class="hint" data-testid="hint" html={hint} hidden={!hint} />
      </div>
    </form>
  );
}
