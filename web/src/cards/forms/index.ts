import type { Question } from "../../messages.ts";
import { blanks } from "./Blanks.tsx";
import { choice, pick } from "./Choice.tsx";
import type { Form } from "./form.ts";

/** A form that Python has and this lacks does not compile. */
export const FORMS: Record<Question["form"], Form> = {
  one: choice,
  many: pick,
  blanks,
  line: { pen: "line", instruction: "voteLine" },
  "": {}, // It is answered on the board.
};
