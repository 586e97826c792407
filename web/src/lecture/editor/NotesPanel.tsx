/** The notes under the slide. They stay off a screen that may be the projector. */

import { signal } from "@preact/signals";
import { Button } from "../../controls/Button.tsx";
import { sessionStore } from "../../storage/store.ts";
import { t } from "../../text/labels.ts";
import { speakerWindow } from "../speaker/window.tsx";
import { Notes } from "./Notes.tsx";

const COVERED = "notes covered";
/** From the moment that this tab presents, since an Escape or a reload puts the editor before the class. */
const covered = signal(Boolean(sessionStore.read(COVERED)));

export function coverNotes(on: boolean) {
  sessionStore.write(COVERED, covered.value = on);
}

function Contents() {
  if (speakerWindow.value) return <p class="note">{t("notesAway")}</p>;
  return covered.value ? <Button name={t("showNotes")} onPress={() => coverNotes(false)} /> : <Notes />;
}

export function NotesPanel() {
  return (
    <div class="notes-panel panel">
      <Contents />
    </div>
  );
}
