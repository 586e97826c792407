import { FORMS } from "../cards/forms/index.ts";
import { classes } from "../controls/classes.ts";
import { Prose } from "../controls/Prose.tsx";
import type * as Messages from "../messages.ts";
import { t } from "../text/labels.ts";

type Props = { tally?: Messages.Tally; before?: Messages.Tally; question?: Messages.Question | null; count: string };

/**
 * A class's answers as bars, and a line on how many there are. A lesson's goal tells how to drag its line, which phones
 * cannot do, so the class is asked in other words.
 */
export function Tally({ tally, before, question, count }: Props) {
  const { votesShow } = FORMS[question?.form ?? ""];
  const rows = tally && votesShow !== "in the picture" ? tally.rows : [];
  return (
    <div class={classes({ tally: true, counted: tally, replacing: tally && votesShow })}>
      {question?.form === "" && !question.done && !tally && (
        <div class="card question">
          <p class="ask">{t("drawOnPhone")}</p>
        </div>
      )}
      <div class="bars" data-testid="tally">
        {rows.flatMap(({ name, count, right }, index) => {
          const option = votesShow === "by option" && question?.fields[index];
          const earlier = before?.rows.find((row) => row.name === name);
          return [
            option
              ? <Prose key={`${name} name`} as="span" class="card" html={option.label} />
              : <span key={`${name} name`}>{name}</span>,
            <meter key={`${name} bar`} max={tally?.answered} value={count} />,
            <span key={`${name} count`}>
              <b>{count}{right && question?.done && " ✓"}</b>
              {earlier && ` ${t("before", earlier)}`}
            </span>,
          ];
        })}
      </div>
      <p class="count" role="status" data-testid="count">{count}</p>
    </div>
  );
}

/** The bars to allow for, where they depend on what the class will answer. */
const USUAL_BARS = ["1", "2", "3"];

/** It takes the room that a class's answers will, so that a slide can be measured before there are any. */
export function SampleTally({ question, hasBars }: { question: Messages.Question; hasBars: boolean }) {
  const names = FORMS[question.form].votesShow === "by option" ? question.fields.map(({ name }) => name) : USUAL_BARS;
  const rows = names.map((name) => ({ name, count: 99, right: true }));
  const tally = { answered: 99, rows, truth: "", layer: null };
  const answered = t("answered", { count: 99, present: 99, code: "MMMMMM" });
  const count = hasBars && !question.done ? `${answered} · ${t("closed")}` : answered;
  return <Tally tally={hasBars ? tally : undefined} question={question} count={count} />;
}
