/** What an assignment adds to the board: its buttons, and the student's name. */

import { useSignal } from "@preact/signals";
import { Button, CommandButton } from "../controls/Button.tsx";
import { host } from "../state/session.ts";
import { t } from "../text/labels.ts";
import {
  address,
  assignment,
  endPreview,
  handIn,
  isPreview,
  makeAssignment,
  startAs,
  studentName,
} from "./assignment.ts";

/** For whoever is not on a student's link, Hand in is in the menu of rare things. */
export function AssignmentButtons({ place }: { place: "bar" | "rare" }) {
  if (!assignment.value) return null;
  const [{ canHandIn, choices }, isStudent] = [assignment.value, Boolean(address.value.student)];
  const look = place === "bar" ? "assigning" : undefined;
  return (
    <>
      {place === "bar" && choices.length > 0 && <CommandButton command={makeAssignment} class={look} />}
      {place === "bar" && isPreview.value && host.mode === "app" && <CommandButton command={endPreview} />}
      {canHandIn && isStudent === (place === "bar") && <CommandButton command={handIn} class={look} />}
    </>
  );
}

/** On a shared computer, the next student must see at once whose numbers these are. */
export function Student() {
  if (assignment.value?.asksName) return <AskName />;
  if (!assignment.value || !address.value.who) return null;
  return (
    <p class="student">
      <span>
        {t("numbersOf")} <bdi>{studentName.value}</bdi>
      </span>
      {address.value.student && <Button name={t("changeName")} class="link" onPress={handIn.run} />}
    </p>
  );
}

function AskName() {
  const name = useSignal("");
  const start = (event: Event) => {
    event.preventDefault();
    if (name.value.trim()) startAs(name.value);
  };
  return (
    <form class="naming" onSubmit={start}>
      <NameField name={name.value} onType={(typed) => (name.value = typed)} />
      <button type="submit" class="primary">{t("beginSet")}</button>
    </form>
  );
}

export function NameField({ name, onType }: { name: string; onType: (name: string) => unknown }) {
  return (
    <label class="field">
      {t("yourName")}
      <input
        type="text"
        required
        autocomplete="off"
        spellcheck={false}
        maxLength={assignment.value?.longestName}
        value={name}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
    </label>
  );
}
