/** The lecture's page: a slide editor or, while presenting, the slide alone. */

import { computed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../controls/Button.tsx";
import { Footer } from "../keeping/Keeping.tsx";
import { inNextFrame } from "../state/frame.ts";
import { board, presenting } from "../state/presenting.ts";
import { locked, show } from "../state/screen.ts";
import { cancelled, client, host, notice, online } from "../state/session.ts";
import { whenChanged } from "../state/watch.ts";
import { t } from "../text/labels.ts";
import { Editor, OverflowWarning, Readiness } from "./editor/Editor.tsx";
import { Invitation } from "./editor/Invitation.tsx";
import { LectureBar } from "./editor/LectureBar.tsx";
import { coverNotes, NotesPanel } from "./editor/NotesPanel.tsx";
import { Outline } from "./editor/Outline.tsx";
import { loadImages } from "./images.ts";
import { awaitsCard, lecture, library, watchLibrary } from "./lecture.ts";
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
  return notice.value || (cancelled.value ? t("cancelled") : show.value?.notice);
});

function Problem() {
  return (
    <p class="problem slide-problem" role="status">
      {problem.value}
      {cancelled.value && <Button name={t("again")} onPress={() => client.update()} />}
    </p>
  );
}

let focused: { control: HTMLElement; menu: HTMLElement | null } | undefined;

function noteFocus({ target }: Event) {
  const control = target as HTMLElement;
  focused = { control, menu: control.closest(".popup") };
}

/** A press may disable or remove its own button. The focus then goes to that button's menu, or to the card on show. */
function rescueFocus() {
  const { control, menu } = focused ?? {};
  if (!control || ![control, document.body].includes(document.activeElement as HTMLElement)) return;
  if (control.isConnected && !control.matches(":disabled, [hidden] *")) return;
  const card = board.current?.querySelector<HTMLElement>(".outline [aria-current], .invitation button");
  (menu && !menu.hidden ? menu : card ?? board.current)?.focus({ preventScroll: true });
}

export function LecturePage() {
  useLayoutEffect(() => {
    const stops = [
      keepPreviews(),
      listenForPrinting(),
      whenChanged([lecture], () => loadImages(lecture.value.cards)),
      whenChanged([anyChange, locked], () => inNextFrame("paint", rescueFocus)),
      whenChanged(
        [presenting],
        () => presenting.value && lecture.value.cards.some(({ notes }) => notes) && coverNotes(true),
      ),
      closeSpeakerWindow,
    ];
    return () => stops.forEach((stop) => stop());
  }, []);
  // While presenting, the editor and its notes are not on the page at all.
  const [isShowing, canEdit] = [presenting.value, !presenting.value && host.mode !== "offline"];
  return (
    <>
      <div class="lecture-page" data-editing={canEdit && hasCards.value ? "" : undefined} onFocusIn={noteFocus}>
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
