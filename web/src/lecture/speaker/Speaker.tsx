/** What the speaker sees: the notes, the card on show and the next one, and a clock. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { clickBack, clickOn } from "../../commands/playing.ts";
import { Button, CommandButton } from "../../controls/Button.tsx";
import type { LectureCard } from "../../messages.ts";
import { position } from "../../state/playback.ts";
import { presenting } from "../../state/presenting.ts";
import { language, locked } from "../../state/screen.ts";
import { host, theme } from "../../state/session.ts";
import { whenChanged } from "../../state/watch.ts";
import { t } from "../../text/labels.ts";
import { Notes } from "../editor/Notes.tsx";
import { cardIndex, currentCard, lecture, titleOf } from "../lecture.ts";
import { previews } from "../slides/previews.ts";
import { Thumbnail } from "../slides/Thumbnail.tsx";

/** The time since the talk began, and the time of day. */
function Clock() {
  const [start, now] = [useSignal(Date.now()), useSignal(Date.now())];
  const restart = () => (start.value = now.value = Date.now());
  useLayoutEffect(() => {
    const ticking = setInterval(() => (now.value = Date.now()), 250);
    let hasBegun = false; // A stray Escape must not restart it.
    const stop = whenChanged([presenting], () => {
      if (presenting.value && !hasBegun) restart();
      hasBegun ||= presenting.value;
    });
    return () => {
      clearInterval(ticking);
      stop();
    };
  }, []);
  const seconds = Math.floor((now.value - start.value) / 1000);
  return (
    <div class="clock">
      <b role="timer">{Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}</b>
      <Button name={t("restartClock")} icon="undo" bare onPress={restart} />
      <time>{new Date(now.value).toLocaleTimeString(language.value, { timeStyle: "short" })}</time>
    </div>
  );
}

function Glimpse({ card, caption }: { card?: LectureCard; caption: string }) {
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <Thumbnail still={card && previews.value.get(card.id)?.element} />
    </figure>
  );
}

/** What is left to do on this card. */
function Progress() {
  const { first, step, last } = position.value;
  if (locked.value) return <>{t("answerHidden")}</>;
  return <>{last > first ? t("stepOf", { step, last }) : ""}</>;
}

export function Speaker() {
  const [{ cards }, card, number] = [lecture.value, currentCard.value, cardIndex.value + 1];
  const next = cards.at(number);
  return (
    <main class="board speaker" data-theme={theme.value} lang={language.value}>
      <header>
        <h1>{titleOf(card) || t("noTitle")}</h1>
        <Clock />
      </header>
      <section class="panel">
        {presenting.value || host.mode === "offline"
          ? <p class="spoken" tabIndex={0}>{card.notes || <span class="note">{t("noNotes")}</span>}</p>
          : <Notes />}
      </section>
      <aside>
        <Glimpse card={next} caption={next ? t("nextCard", { title: titleOf(next) || t("noTitle") }) : t("lastCard")} />
        <Glimpse card={card} caption={t("onShow", { number, count: cards.length })} />
      </aside>
      <footer>
        <p class="note">{presenting.value ? <Progress /> : t("speakerHelp")}</p>
        <CommandButton command={{ ...clickBack, icon: "back" }} />
        <CommandButton command={{ ...clickOn, label: "goOn" }} class="primary" />
      </footer>
    </main>
  );
}
