/** One of several options, one of the points, or any number of them. A vote is the places of those that are chosen. */

import { Prose } from "../../controls/Prose.tsx";
import { t } from "../../text/labels.ts";
import type { FieldsProps, Form } from "./form.ts";

function Options({ fields, given, done, prediction, truth, played, many }: FieldsProps & { many?: boolean }) {
  return fields.map(({ name, label }) => {
    const checked = given.includes(name);
    const tags = [done && checked && t("guessed"), played && name === truth && `✓ ${t("happened")}`];
    return (
      <label key={name} data-tags={prediction ? tags.filter(Boolean).join(" ") : undefined}>
        <input
          type={(many ? "checkbox" : "radio") as "radio"}
          name="answer"
          value={name}
          checked={checked}
          disabled={done}
        />
        {many ? <span>{label}</span> : <Prose as="span" html={label} />}
      </label>
    );
  });
}

const byPlace: Form = {
  toVote: (given, fields) => given.map((word) => fields.findIndex(({ name }) => name === word)),
  fromVote: (vote, fields) => vote.map((place) => fields[place].name),
};

export const choice: Form = { ...byPlace, Fields: Options, instruction: "voteOne", votesShow: "by option" };
export const pick: Form = {
  ...byPlace,
  Fields: (props) => <Options {...props} many />,
  pen: "points",
  afterTap: (given, name) => (given.includes(name) ? given.filter((other) => other !== name) : [...given, name]),
  instruction: "voteMany",
  votesShow: "in the picture",
  votesKey: "votesKey",
};
export const pickOne: Form = { ...pick, Fields: Options, afterTap: (_given, name) => [name], instruction: "voteOne" };
