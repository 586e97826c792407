import type { ComponentChildren } from "preact";
import type { Field, Label, Question } from "../../messages.ts";

/** `played` is whether the card's run is over. Only then is a prediction's answer told. */
export type FieldsProps = Pick<Question, "fields" | "given" | "done" | "prediction" | "truth"> & { played: boolean };

/** One form of question. Its other half is its file in `lab/questions/`. */
export type Form = {
  /** Its inputs are all named "answer", and their values are what is given. */
  Fields?: (props: FieldsProps) => ComponentChildren;
  /** How a phone answers in the picture, if it can. */
  pen?: "line" | "points";
  /** What is given once a phone has tapped the point of this name. */
  afterTap?: (given: string[], name: string) => string[];
  /** Where a class's votes show in place of the fields. With none, they are bars under the fields. */
  votesShow?: "by option" | "in the picture";
  /** What the picture's key calls a class's votes, if they are drawn there. */
  votesKey?: Label;
  /** What a phone is told to do. */
  instruction?: Label;
  /** A class's votes are numbers. Null while the answer is incomplete. */
  toVote?: (given: string[], fields: Field[]) => number[] | null;
  fromVote?: (vote: number[], fields: Field[]) => string[];
};
