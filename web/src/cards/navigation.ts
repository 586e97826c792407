/** From card to card, by Previous and Next or by a clicker. A lecture has its own order of cards. */

import { classBackward, classOnward, concealAnswer } from "../classroom/hosting.ts";
import { inClass } from "../classroom/student.ts";
import { awaitsCard, hasCard, lecturing, turnLecture } from "../lecture/lecture.ts";
import type { Address } from "../messages.ts";
import { inNextFrame } from "../state/frame.ts";
import { onArrival, player } from "../state/playback.ts";
import { presenting } from "../state/presenting.ts";
import { card, guided, locked, page, pictured, visit } from "../state/screen.ts";
import { caughtUp, client, host, online, settled } from "../state/session.ts";
import { sendGesture } from "../state/tools.ts";
import { whenChanged } from "../state/watch.ts";
import { focusNextCard, keepFocus } from "./focus.ts";

export type Way = "previous" | "next";

/** A longer run plays on one press. A prediction's is watched for how it ends, more than for each update. */
const MOST_STEPPED = { prediction: 7, other: 12 };
const isLong = () => player.length > MOST_STEPPED[card.value?.question?.prediction ? "prediction" : "other"];

/** Presses that came while a card, or the answer to this one's question, was on its way. */
const waiting: (() => void)[] = [];

function neighbour(way: Way): Address | null | undefined {
  const [address, here] = [card.value?.[way], pictured.value?.address];
  const isInPart = address?.page === here?.page && address?.part === here?.part;
  return isInPart || host.mode !== "embedded" ? address : null;
}

export function canTurn(way: Way): boolean {
  return lecturing.value ? hasCard(way) : Boolean(neighbour(way));
}

function turn(way: Way, openAt: "start" | "end" = "start") {
  const address = neighbour(way);
  if (!canTurn(way)) return;
  focusNextCard();
  onArrival.openAt = lecturing.value || address?.card ? openAt : undefined;
  if (address) client.go(address);
  else turnLecture(way === "next" ? 1 : -1, openAt === "end");
}

export function pressTurn(way: Way) {
  inTurn(() => turn(way));
}

export function goToCard(number: number) {
  focusNextCard();
  onArrival.openAt = "start";
  const here = client.route.shown?.address;
  // Where an address names no card, each part is one.
  client.go(here?.card ? { ...here, card: String(number) } : { ...here, part: page.value?.parts[number - 1].name });
}

/** The clicker goes on through the run, and then to the next card. Only for a presenter does it give answers away. */
export function onward() {
  if (!card.value) return player.forward();
  inTurn(() => {
    if (classOnward() || inClass.value) return;
    if (locked.value && (presenting.value || lecturing.value)) {
      onArrival.playIfAnswered = false;
      sendGesture("reveal");
    } else if (player.playing || isAboutToTell()) player.go(player.steps);
    else if (locked.value || (player.atEnd && !player.held)) turn("next");
    else if (isLong()) player.play();
    else player.forward();
  });
}

export function backward() {
  if (!card.value) return player.back();
  inTurn(() => {
    if (classBackward()) return;
    const atStart = player.atStart || (card.value?.opensOnMistake && player.held && player.step <= player.first + 1);
    if (atStart && card.value?.question?.done && concealAnswer()) return;
    if (locked.value || atStart) turn("previous", "end");
    else if (isLong()) player.go(0);
    else player.back();
  });
}

/** A prediction's answer is told once the last move is done, and a quick press must not skip it. */
function isAboutToTell(): boolean {
  return Boolean(card.value?.question?.prediction) && player.atEnd && player.moving;
}

function isTurning(): boolean {
  if (awaitsCard.value) return online.value;
  return !settled.value && !client.route.wants(client.route.shown?.address ?? {});
}

function inTurn(press: () => void) {
  // With the server away one turn is kept. More would pile up, and then rush through the lesson.
  if (online.value || !(waiting.length || isTurning())) waiting.push(press);
  catchUp();
}

function catchUp() {
  const isMarking = () => !awaitsCard.value && !settled.value && guided.value && !caughtUp.value;
  while (waiting.length && !isTurning() && !isMarking()) waiting.shift()?.();
}

export function startNavigation() {
  keepFocus();
  whenChanged([pictured, settled, online], () => waiting.length && inNextFrame("advance", catchUp));
  whenChanged([visit], () => card.value?.marks || client.prefetch.fetch(neighbour("next")));
}
