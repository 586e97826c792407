/** Where the board's parts stand, and the classes by which the style sheets arrange them. */

import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { HandingIn } from "../assignments/HandingIn.tsx";
import { Making } from "../assignments/Making.tsx";
import { layers, panels } from "../classroom/hosting.ts";
import { Joining } from "../classroom/Projector.tsx";
import { inClass, respond } from "../classroom/student.ts";
import { KeyList } from "../commands/KeyList.tsx";
import { KEYED } from "../commands/keys.ts";
import { classes } from "../controls/classes.ts";
import { JobsProgress, Waiting } from "../controls/Waiting.tsx";
import { Course, onCoursePage } from "../course/Course.tsx";
import { Opening } from "../files/Opening.tsx";
import { recentWork, resumeWork } from "../keeping/keeping.ts";
import { dropOrigin, KeepingNotice } from "../keeping/Keeping.tsx";
import { Recent } from "../keeping/Recent.tsx";
import { AddedNotice } from "../lecture/Adding.tsx";
import { lecturing } from "../lecture/lecture.ts";
import { LecturePage } from "../lecture/LecturePage.tsx";
import { Ink, PEN_HANDLERS, penMode } from "../lecture/Pen.tsx";
import { marking } from "../marking/marking.ts";
import { MarkingPage } from "../marking/MarkingPage.tsx";
import type { Layer } from "../messages.ts";
import { areTiles } from "../plot/layout.ts";
import { Brushes } from "../plot/Brushes.tsx";
import { Stage } from "../plot/Stage.tsx";
import { isBlank, unstarted } from "../run/Guide.tsx";
import { Key, LayerSwitches } from "../run/Legend.tsx";
import { Playback } from "../run/Playback.tsx";
import { Share } from "../share/Share.tsx";
import { background } from "../state/background.ts";
import { held, step } from "../state/playback.ts";
import { awake, board, presenting } from "../state/presenting.ts";
import { card, dialog, guided, language, page, pictured, show } from "../state/screen.ts";
import { cancelled, client, host, online, settled, task, theme } from "../state/session.ts";
import { Details } from "./Details.tsx";
import { Side } from "./Side.tsx";
import { Toolbar } from "./Toolbar.tsx";

/** Once there is a picture, its own line is what says that the board is offline, or that a job was cancelled. */
const awaited = computed(() => (!show.value || (online.value && !cancelled.value) ? task.value : null));

const modes = computed(() => {
  const { show, card, editing, illustration } = pictured.value ?? {};
  const anywhere = {
    board: true,
    embedded: host.mode === "embedded",
    alone: host.mode === "offline",
    presenting: presenting.value,
    awake: awake.value,
    stale: (awaited.value?.slow.value || cancelled.value) && !show?.unfinished,
    still: show?.still,
    fixed: !editing,
  };
  // A slide is laid out by itself, so that it is the same on the board and off it.
  if (lecturing.value) return classes({ ...anywhere, lecturing: true });
  const abreast = show?.panels.filter((panel) => panel.title).length ?? 0;
  return classes({
    ...anywhere,
    "in-class": inClass.value,
    dense: show?.dense,
    illustration,
    unstarted: unstarted.value,
    blank: isBlank.value,
    wide: abreast === 3 || abreast === 4,
    tiled: areTiles(abreast),
    carded: card,
    guided: card?.guided,
    pictureless: !show?.panels.length,
  });
});

/** Tests, and pages that embed the board, read these. */
const facts = computed(() => {
  if (!pictured.value) return {};
  const { show, trainedOn, activity, address } = pictured.value;
  return {
    "data-abreast": show.panels.filter((panel) => panel.title).length || 1,
    "data-step": step.value,
    "data-steps": show.steps,
    "data-ending": show.ending,
    "data-points": trainedOn,
    "data-activity": activity,
    "data-part": address.part ?? "",
    "data-held": String(held.value),
  };
});

/** A message has been seen once the board is used again. */
function moveOn(event: Event) {
  background.problem.value = "";
  dropOrigin(event);
}

/** It renders at every step, and its children stay as they are. */
function Frame({ children }: { children: ComponentChildren }) {
  const busy = !settled.value && !cancelled.value;
  const engine = client.engines.state.value;
  const own = { lang: language.value, "data-theme": theme.value, "data-worker": engine, "aria-busy": busy };
  return (
    <div
      ref={board}
      class={modes.value}
      data-testid="board"
      tabIndex={-1}
      onPointerDown={moveOn}
      onInput={moveOn}
      {...own}
      {...facts.value}
    >
      {children}
    </div>
  );
}

const hasPicture = computed(() => Boolean(pictured.value));
const overlay = (picture: number) => <Ink picture={picture} />;

function Pictures() {
  const props = { panels: panels.value, caption: show.value?.caption ?? "", overlay };
  return <Stage {...props} onGesture={respond} data-pen={penMode.value} {...PEN_HANDLERS} />;
}

/** Before there is a line, the key names only these layers. */
const POINTS = ["red", "green", "held", "new"];

/** A presenter hides and reveals the layers. */
function Legend() {
  if (presenting.value && !guided.value) return <LayerSwitches layers={layers.value} />;
  const isDrawn = ({ name }: Layer) => name === "obstacle" ? unstarted.value : !isBlank.value || POINTS.includes(name);
  return <Key layers={layers.value.filter(isDrawn)} />;
}

function Notices() {
  const press = () => (cancelled.value ? client.update() : client.cancel());
  return (
    <div class="notices">
      {awaited.value && <Waiting task={awaited.value} onPress={press} />}
      <JobsProgress jobs={background} />
      <AddedNotice />
      <KeepingNotice />
    </div>
  );
}

function Dialogs() {
  if (!dialog.value || !show.value || !page.value) return null;
  const recent = { own: host.shelf?.name, pageNames: page.value.pageNames, language: language.value ?? "en" };
  return {
    share: <Share show={show.value} card={card.value} />,
    assignment: card.value?.assignment && <Making />,
    "hand in": card.value?.assignment?.canHandIn && <HandingIn />,
    file: <Opening />,
    recent: <Recent summaries={recentWork.value} onOpen={resumeWork} {...recent} />,
    keys: <KeyList rows={KEYED} />,
  }[dialog.value];
}

function Workspace() {
  if (marking.value) {
    return (
      <MarkingPage view={marking.value}>
        <Pictures />
        <Legend />
        <Playback />
      </MarkingPage>
    );
  }
  return (
    <>
      <div class="screen">
        <Toolbar />
        <Brushes />
        <Pictures />
        <Legend />
        <Playback />
        <Side />
      </div>
      <Details />
    </>
  );
}

export function Board() {
  return (
    <Frame>
      {onCoursePage.value ? <Course /> : hasPicture.value && (lecturing.value ? <LecturePage /> : <Workspace />)}
      <Notices />
      {lecturing.value && <Joining />}
      <Dialogs />
    </Frame>
  );
}
