/** Beside the table: what the class got wrong, and which files were left out. */

import { useSignal } from "@preact/signals";
import { Button } from "../controls/Button.tsx";
import type { MarksAnswer } from "../messages.ts";
import { t } from "../text/labels.ts";
import { look } from "./marking.ts";

const FIRST_LISTED = 4;

export function Mistakes({ mistakes, columns }: MarksAnswer) {
  if (!mistakes.length) return null;
  return (
    <section class="panel" data-testid="mistakes">
      <h2>{t("commonMistakes")}</h2>
      <p class="note">{t("atFirstTry")}</p>
      <ul>
        {mistakes.map(({ number, words, count, example }, index) => (
          <li key={index} class="mistake">
            <b>{count}</b>
            <Button
              name={t("mistakeIn", { number, title: columns[number - 1].title })}
              class="link"
              onPress={() => look(example, number)}
            />
            <p>{words}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function LeftOut({ leftOut }: MarksAnswer) {
  const listed = useSignal(FIRST_LISTED);
  if (!leftOut.length) return null;
  return (
    <section class="panel" data-testid="leftOut">
      <h2>{t("filesLeftOut", { count: leftOut.length })}</h2>
      <ul>
        {leftOut.slice(0, listed.value).map(({ path, reason }, index) => (
          <li key={index}>
            <b>{path}</b>
            <p>{reason}</p>
          </li>
        ))}
      </ul>
      {leftOut.length > listed.value && <Button name={t("showMore")} onPress={() => (listed.value *= 10)} />}
    </section>
  );
}
