import type { Question } from "../../messages.ts";
import { table } from "../../assignments/Table.tsx";
import { blanks } from "./Blanks.tsx";
import { choice, pick, pickOne } from "./Choice.tsx";
import type { Form } from "./form.ts";
import { goal, line } from "./OnBoard.tsx";

/** A form that Python has and this lacks does not compile. */
export const FORMS: Record<Question["form"], Form> = {
  one: choice,
  point: pickOne,
  many: pick,
  blanks,
  table,
  line,
  code: {}, // It has a card of its own: `writing/CodeQuestion.tsx`.
  "": goal,
};
