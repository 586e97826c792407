/** Cards have one size of type. One that would not fit its panel is set smaller, and stays so while it is on show. */

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { presenting } from "../state/presenting.ts";
import { card, language, visit } from "../state/screen.ts";

const ZOOMS = [1, 0.93, 0.86, 0.8];

function shrinkToFit(panel: HTMLElement) {
  const present = Number(panel.style.getPropertyValue("--zoom") || 1);
  for (const zoom of ZOOMS.filter((each) => each < present)) {
    if (panel.scrollHeight <= panel.clientHeight) return;
    panel.style.setProperty("--zoom", String(zoom));
  }
}

export function useFitting(panel: RefObject<HTMLElement | null>) {
  const { verdict, reply, hint, done } = card.value?.question ?? {};
  const fit = () => void (panel.current && card.peek() && shrinkToFit(panel.current));
  useLayoutEffect(() => {
    const fitAnew = () => {
      panel.current?.style.removeProperty("--zoom");
      fit();
    };
    fitAnew();
    addEventListener("resize", fitAnew);
    return () => removeEventListener("resize", fitAnew);
  }, [visit.value, language.value, presenting.value]);
  useLayoutEffect(fit, [verdict, reply, hint, done]);
}
