/**
 * Cards have one size of type, and stand a little above the middle of their panel. One that outgrows the panel moves up
 * and then is set smaller, and stays so while it is on show. On a phone the picture then gives way to the question.
 */

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { presenting } from "../state/presenting.ts";
import { card, guided, language, locked, visit } from "../state/screen.ts";
import { shrink } from "../text/shrinking.ts";

const ZOOMS = [1, 0.93, 0.86, 0.8];
/** The share of the spare height that goes above the words. An open question leaves more below, for its reply. */
const ABOVE = { open: 0.25, settled: 0.42 };

function lower({ children, style, clientHeight, offsetTop }: HTMLElement) {
  const ends = [...children as Iterable<HTMLElement>].map((child) => child.offsetTop + child.offsetHeight);
  const spare = Math.max(0, offsetTop + clientHeight - Math.max(...ends));
  style.setProperty("--drop", `${Math.floor(spare * ABOVE[locked.peek() ? "open" : "settled"])}px`);
}

/** A chart's drawing follows its size a frame late, and must not count as words that overflow. */
function wordsOverflow(panel: HTMLElement): boolean {
  const charts = panel.querySelectorAll<HTMLElement>(".chart");
  for (const { style } of charts) style.overflow = "clip";
  const overflows = panel.scrollHeight > panel.clientHeight;
  for (const { style } of charts) style.overflow = "";
  return overflows;
}

function shrinkToFit(panel: HTMLElement) {
  const overflows = () => wordsOverflow(panel);
  if (!overflows()) return;
  panel.style.removeProperty("--drop");
  const present = Number(panel.style.getPropertyValue("--zoom") || 1);
  shrink(ZOOMS.filter((zoom) => zoom <= present), (zoom) => panel.style.setProperty("--zoom", String(zoom)), overflows);
}

/** Tells the style sheets by how much the question ends below the panel. */
function askForRoom(panel: HTMLElement) {
  const question = panel.querySelector(".question:not(.coding)");
  if (!question) return;
  const short = question.getBoundingClientRect().bottom + panel.scrollTop - panel.getBoundingClientRect().bottom;
  screenOf(panel)?.style.setProperty("--short", `${Math.max(0, Math.ceil(short))}px`);
}

const screenOf = (panel: HTMLElement | null) => panel?.closest<HTMLElement>(".screen");

export function useFitting(panel: RefObject<HTMLElement | null>) {
  const { verdict, reply, hint, done, coding } = card.value?.question ?? {};
  // An editor gives up its own height first, and then the panel scrolls.
  const fit = () => void (panel.current && !coding && shrinkToFit(panel.current));
  useLayoutEffect(() => {
    const fitAnew = () => {
      panel.current?.removeAttribute("style");
      screenOf(panel.current)?.style.removeProperty("--short");
      fit();
      if (!panel.current || !guided.peek()) return;
      askForRoom(panel.current);
      lower(panel.current);
    };
    fitAnew();
    addEventListener("resize", fitAnew);
    return () => removeEventListener("resize", fitAnew);
  }, [visit.value, language.value, presenting.value]);
  useLayoutEffect(fit, [verdict, reply, hint, done]);
}
