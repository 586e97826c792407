/** The lecture page's toolbar. */

import { classCommands } from "../../classroom/commands.ts";
import { CommandBar, CommandButton } from "../../controls/Button.tsx";
import { Select } from "../../controls/choices.tsx";
import { FileField } from "../../controls/fields.tsx";
import { closeMenu, Menu } from "../../controls/Menu.tsx";
import { background } from "../../state/background.ts";
import { host } from "../../state/session.ts";
import { t } from "../../text/labels.ts";
import * as commands from "../commands.ts";
import { openLecture } from "../files.ts";
import { about, changeLecture, lecture, library, watchLibrary } from "../lecture.ts";
import { LimitedText } from "./LimitedText.tsx";

const lists = watchLibrary(() => library.lists);

/** Its end stays, since that is what tells a copy from the original. */
function shortened(title: string): string {
  return title.replace(/^(.{44}).{2,}(.{15})$/su, "$1…$2");
}

export function LectureBar() {
  const editing = [commands.undoEdit, commands.redoEdit, commands.presentLecture, ...classCommands.value];
  const all = [...(about.value ? [about.value.readyMade] : []), ...lists.value.stored];
  const choices = { options: all.map(({ id }) => id), names: all.map(({ title }) => shortened(title)) };
  if (host.mode === "offline") return <CommandBar commands={[commands.presentLecture]} />;
  return (
    <div class="bar controls of-lecture">
      <Select label={t("lectures")} value={lecture.value.id} {...choices} onChange={commands.choose} />
      <Menu label={t("file")}>
        <FileRows />
      </Menu>
      {editing.map((command) => <CommandButton key={command.label} command={command} />)}
    </div>
  );
}

function FileRows() {
  const { id, title } = lecture.value;
  const open = (file: File | null) => {
    closeMenu();
    if (file) background.run((job) => openLecture(job, file));
  };
  return (
    <div class="rows">
      <LimitedText
        id={`${id} lectureTitle`}
        label={t("lectureTitle")}
        value={title}
        most={commands.LONGEST_TITLE}
        onChange={(title, gesture) => changeLecture({ title }, library.index, gesture)}
      />
      <CommandBar commands={[commands.newLecture, commands.copyLecture, commands.deleteLecture]} />
      <CommandBar commands={[commands.save, commands.offlineLecture]} />
      <div class="bar controls">
        <FileField label={t("openLecture")} onChange={open} />
      </div>
      <CommandBar commands={[commands.results]} />
      {lists.value.bin.map((binned) => (
        <div key={binned.id} class="bar controls">
          <p class="note">{t("binned", { ...binned, title: shortened(binned.title) })}</p>
          <CommandButton command={commands.restore(binned.id)} />
          <CommandButton command={commands.discard(binned)} />
        </div>
      ))}
    </div>
  );
}
