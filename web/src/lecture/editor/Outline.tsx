/** The lecture's cards as thumbnails, which are dragged into order. */

import { useLayoutEffect, useRef } from "preact/hooks";
// @ts-types="@types/sortablejs"
import Sortable from "sortablejs";
import { CommandButton } from "../../controls/Button.tsx";
import type { LectureCard } from "../../messages.ts";
import { inNextFrame } from "../../state/frame.ts";
import { host } from "../../state/session.ts";
import { t } from "../../text/labels.ts";
import { CARD_COMMANDS, moveCard, newCard, showCard } from "../commands.ts";
import { cardIndex, lecture, library, titleOf } from "../lecture.ts";
import { USUAL_SIZE } from "../slides/fitting.ts";
import { areMeasured, type Preview, previews } from "../slides/previews.ts";
import { Thumbnail } from "../slides/Thumbnail.tsx";

/** A finger that moves sooner scrolls the list. */
const HOLD_MS = 250;
const WAYS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1 };

function makeSortable(list: HTMLElement) {
  const sortable = Sortable.create(list, {
    animation: matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 150,
    delay: HOLD_MS,
    delayOnTouchOnly: true,
    touchStartThreshold: 6,
    forceFallback: true, // One way for the mouse and for touch. The browser's own cannot start on a button in Firefox.
    fallbackTolerance: 5,
    onEnd({ item, oldIndex = 0, newIndex = 0 }) {
      // Preact must find the list as it left it.
      item.remove();
      list.insertBefore(item, list.children[oldIndex] ?? null);
      moveCard(oldIndex, newIndex);
    },
  });
  return () => sortable.destroy();
}

/** `scrollIntoView` would move the page too. */
function scrollTo(list: HTMLElement, index: number) {
  const row = list.children[index] as HTMLElement | undefined;
  if (!row) return;
  const nearest = (now: number, start: number, spare: number) => Math.min(start, Math.max(now, start - spare));
  list.scrollTop = nearest(list.scrollTop, row.offsetTop, list.clientHeight - row.offsetHeight);
  list.scrollLeft = nearest(list.scrollLeft, row.offsetLeft, list.clientWidth - row.offsetWidth);
}

type RowProps = { card: LectureCard; index: number; isCurrent: boolean; preview?: Preview };

function Row({ card, index, isCurrent, preview }: RowProps) {
  const isCrowded = preview?.fit && preview.fit.size < USUAL_SIZE && host.mode !== "offline";
  const warning = card.drafts ? t("hasDraft") : isCrowded && t("crowded");
  return (
    <li>
      <button
        type="button"
        aria-current={isCurrent ? "step" : undefined}
        aria-describedby={host.mode === "offline" ? undefined : "outline-help"}
        tabIndex={isCurrent ? 0 : -1}
        onClick={() => showCard(index)}
      >
        <Thumbnail still={preview?.element} />
        <span class="slide-name">{`${index + 1}. ${titleOf(card) || t("noTitle")}`}</span>
        {warning && <i class="crowding" role="img" aria-label={warning} title={warning} />}
      </button>
    </li>
  );
}

export function Outline() {
  const [{ id, cards }, current, list] = [lecture.value, cardIndex.value, useRef<HTMLOListElement>(null)];
  const canEdit = host.mode !== "offline";
  useLayoutEffect(() => (canEdit ? makeSortable(list.current!) : undefined), []);
  useLayoutEffect(() => scrollTo(list.current!, current), [id, current]);

  const onKeyDown = (event: KeyboardEvent) => {
    const way = WAYS[event.key];
    if (!way) return;
    event.preventDefault();
    if (!library.current.cards[library.index + way]) return;
    if (canEdit && (event.altKey || event.shiftKey)) moveCard(library.index, library.index + way);
    else showCard(library.index + way);
    inNextFrame("paint", () => list.current?.querySelector<HTMLElement>("[aria-current]")?.focus());
  };
  return (
    <div class="outline panel" data-measured={areMeasured}>
      <ol aria-label={t("cards")} ref={list} onKeyDown={onKeyDown}>
        {cards.map((card, index) => (
          <Row key={card.id} {...{ card, index }} isCurrent={index === current} preview={previews.value.get(card.id)} />
        ))}
      </ol>
      {canEdit && (
        <div class="card-commands">
          <CommandButton command={newCard} />
          {CARD_COMMANDS.map((command) => <CommandButton key={command.label} command={command} bare />)}
          <span id="outline-help" hidden>{t("outlineHelp")}</span>
        </div>
      )}
    </div>
  );
}
