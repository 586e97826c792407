/** The lecture's page: a slide editor or, while presenting, the slide alone. */

import { computed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { rescueFocusSoon } from "../cards/focus.ts";
import { Button } from "../controls/Button.tsx";
import { Footer } from "../keeping/Keeping.tsx";
import { presenting } from "../state/presenting.ts";
import { show } from "../state/screen.ts";
import { cancelled, client, host, notice, online } from "../state/session.ts";
import { whenChanged } from "../state/watch.ts";
import { t } from "../text/labels.ts";
import { listenForFiles } from "./editor/dropping.ts";
import { Editor, OverflowWarning, Readiness } from "./editor/Editor.tsx";
import { Invitation } from "./editor/Invitation.tsx";
import { LectureBar } from "./editor/LectureBar.tsx";
import { coverNotes, NotesPanel } from "./editor/NotesPanel.tsx";
import { Outline } from "./editor/Outline.tsx";
import { loadImages } from "./images.ts";
import { awaitsCard, cardAnswer, lecture, library, shownCard, watchLibrary } from "./lecture.ts";
import { PresenterBar } from "./PresenterBar.tsx";
import { LiveSlide } from "./slides/LiveSlide.tsx";
import { keepPreviews } from "./slides/previews.ts";
import { listenForPrinting } from "./slides/printing.ts";
import { closeSpeakerWindow } from "./speaker/window.tsx";

const hasCards = computed(() => lecture.value.cards.length > 0);
const anyChange = watchLibrary(() => ({ ...library.version }));

/** A lecture goes on without the server, until it needs a card that it has not fetched. */
const problem = computed(() => {
  if (!online.value && awaitsCard.value) return t("offline");
  // Why a question cannot be asked is for the teacher, and not for the projector.
  const isPrivate = presenting.value && shownCard.value.question && !cardAnswer.value?.card?.question;
  return notice.value || (cancelled.value ? t("cancelled") : isPrivate ? "" : show.value?.notice);
});

function Problem() {
  return (
    <p class="problem slide-problem" role="status">
      {problem.value}
      {cancelled.value && <Button name={t("again")} onPress={() => client.update()} />}
    </p>
  );
}

export function LecturePage() {
  useLayoutEffect(() => {
    const stops = [
      keepPreviews(),
      listenForPrinting(),
      listenForFiles(),
      whenChanged([lecture], () => loadImages(lecture.value.cards)),
      whenChanged([anyChange], rescueFocusSoon),
      whenChanged(
        [presenting],
        () =>
          presenting.value && lecture.value.cards.some(({ notes, drafts }) => notes || drafts?.notes) &&
          coverNotes(true),
      ),
      closeSpeakerWindow,
    ];
    return () => stops.forEach((stop) => stop());
  }, []);
  // While presenting, the editor and its notes are not on the page at all.
  const [isShowing, canEdit] = [presenting.value, !presenting.value && host.mode !== "offline"];
  return (
    <>
      <div class="lecture-page" data-editing={canEdit && hasCards.value ? "" : undefined}>
        {!isShowing && <LectureBar />}
        {!isShowing && hasCards.value && <Outline />}
        {!hasCards.value ? <Invitation /> : (
          <div class="slide-column">
            <div class="slide-panel">
              <div class="slide-frame">
                <LiveSlide />
              </div>
              <PresenterBar />
            </div>
            <Problem />
            {canEdit && <OverflowWarning />}
            {canEdit && <NotesPanel />}
          </div>
        )}
        {canEdit && hasCards.value && <Editor />}
        {canEdit && <Readiness />}
      </div>
      {canEdit && <Footer />}
    </>
  );
}
