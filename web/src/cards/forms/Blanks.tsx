/** A number in each blank. */

import { typedAnswer } from "../../text/numerals.ts";
import type { Form } from "./form.ts";

export const blanks: Form = {
  Fields: ({ fields, given, done }) =>
    fields.map(({ name, label }, index) => (
      <label key={name}>
        <span>{label}</span>
        <input type="text" name="answer" autocomplete="off" maxLength={40} value={given[index] ?? ""} disabled={done} />
      </label>
    )),
  instruction: "voteBlanks",
  toVote: (given) => (given.map(typedAnswer).some(Number.isNaN) ? null : given.map(typedAnswer)),
  fromVote: (vote) => vote.map(String),
};
