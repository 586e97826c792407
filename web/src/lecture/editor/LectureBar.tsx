/** The lecture page's toolbar. */

import { classCommands } from "../../classroom/commands.ts";
import type { Command } from "../../commands/command.ts";
import { CommandButton } from "../../controls/Button.tsx";
import { Select } from "../../controls/choices.tsx";
import { Menu } from "../../controls/Menu.tsx";
import { background } from "../../state/background.ts";
import { host } from "../../state/session.ts";
import { t } from "../../text/labels.ts";
import * as commands from "../commands.ts";
import { openLecture } from "../files.ts";
import { about, changeLecture, lecture, library, watchLibrary } from "../lecture.ts";
import { lengthOf, LimitedText } from "./LimitedText.tsx";

const lists = watchLibrary(() => library.lists);

/** Its end stays, since that is what tells a copy from the original. */
function shortened(title: string): string {
  return title.replace(/^(.{44}).{2,}(.{15})$/su, "$1…$2");
}

function buttons(list: Command[]) {
  return list.map((command) => <CommandButton key={command.label} command={command} icon={undefined} />);
}

function open({ currentTarget }: { currentTarget: HTMLInputElement }) {
  const [file] = currentTarget.files ?? [];
  if (file) background.run((job) => openLecture(job, file));
  currentTarget.value = "";
}

export function LectureBar() {
  const all = [...(about.value ? [about.value.readyMade] : []), ...lists.value.stored];
  const choices = { options: all.map(({ id }) => id), names: all.map(({ title }) => shortened(title)) };
  return (
    <div class="toolbar lecture-bar">
      {host.mode === "offline" ? <div>{buttons([commands.print, commands.printAnswered])}</div> : (
        <div>
          <Select label={t("lectures")} value={lecture.value.id} {...choices} onChange={commands.choose} />
          <Menu label={t("file")}>
            <FileMenu />
          </Menu>
          <CommandButton command={commands.undoEdit} bare />
          <CommandButton command={commands.redoEdit} bare />
          <input ref={commands.fileInput} type="file" hidden aria-label={t("openLecture")} onChange={open} />
        </div>
      )}
      <div>
        {buttons(classCommands.value)}
        <CommandButton command={commands.speakerNotes} class="second-screen" />
      </div>
      <CommandButton command={commands.presentLecture} class="primary" />
    </div>
  );
}

function rename(title: string, gesture?: object) {
  const fits = lengthOf(title) <= commands.LONGEST_TITLE;
  changeLecture(fits ? { title, draftTitle: undefined } : { draftTitle: title }, library.index, gesture);
}

function FileMenu() {
  const { title, draftTitle, cards } = lecture.value;
  const withNotes = cards.some(({ notes }) => notes) ? [commands.offlineWithNotes] : [];
  return (
    <div class="file-menu">
      <LimitedText
        class="one-line"
        label={t("lectureTitle")}
        value={draftTitle ?? title}
        most={commands.LONGEST_TITLE}
        onChange={rename}
      />
      <div>{buttons([commands.newLecture, commands.chooseFile, commands.copyLecture])}</div>
      <div>{buttons([commands.save, commands.offlineLecture, ...withNotes, commands.results])}</div>
      <div>{buttons([commands.print, commands.printAnswered])}</div>
      <div>{buttons([commands.deleteLecture])}</div>
      {lists.value.bin.map((binned) => (
        <div key={binned.id} class="binned">
          <p class="note">{t("binned", { ...binned, title: shortened(binned.title) })}</p>
          {buttons([commands.restore(binned.id), commands.discard(binned)])}
        </div>
      ))}
    </div>
  );
}
