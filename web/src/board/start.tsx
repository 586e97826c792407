/** Puts the board on a page. A host calls this once. */

import { render } from "preact";
import { startNavigation } from "../cards/navigation.ts";
import { trackProgress } from "../cards/progress.ts";
import { classChanged, startHosting } from "../classroom/hosting.ts";
import { presentClass } from "../classroom/student.ts";
import { listenWhilePresenting } from "../commands/escape.ts";
import { listenForKeys } from "../commands/keys.ts";
import type { Host } from "../engine/host.ts";
import { startKeeping } from "../keeping/keeping.ts";
import { keepFetching } from "../lecture/fetching.ts";
import { presentCard, recordedAnswer, rereadLibrary } from "../lecture/lecture.ts";
import { drawNow, renderInFrames } from "../state/frame.ts";
import { present } from "../state/present.ts";
import { page } from "../state/screen.ts";
import { client, connect } from "../state/session.ts";
import type { Work } from "../storage/work.ts";
import { addLabels } from "../text/labels.ts";
import { Board } from "./Board.tsx";

/** Two pages have their own say in what an answer puts on the board. */
const PRESENTERS: Record<string, typeof present> = { lecture: presentCard, class: presentClass };
/** What another tab can change under this page: the lectures, and whose the class is. */
const SHARED = / (lectures .+|secret|hosting tab)$/;

export function startBoard(host: Host, work: Work, container: Element) {
  connect(host, work);
  client.recorded = recordedAnswer;
  client.onAnswer = (answer, news) => {
    if (answer.page) {
      page.value = answer.page;
      addLabels(answer.page.labels);
      document.documentElement.lang = answer.language;
    }
    (PRESENTERS[answer.address.page ?? ""] ?? present)(answer, news);
    queueMicrotask(drawNow);
  };
  addEventListener("storage", ({ key }) => {
    if (key && !SHARED.test(key)) return;
    rereadLibrary();
    classChanged();
  });
  startHosting();
  startKeeping();
  startNavigation();
  trackProgress();
  keepFetching();
  listenForKeys();
  listenWhilePresenting();
  renderInFrames();
  render(<Board />, container);
}
