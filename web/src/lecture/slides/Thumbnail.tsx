import { useLayoutEffect, useRef } from "preact/hooks";

/** As in `slide.css`. */
const STILL_WIDTH = 1280;

/** Copies of the page's own style sheets, for a place that they do not reach. */
export function copyStyles(): Node[] {
  return [...document.querySelectorAll("style")].filter(({ textContent }) => textContent.includes(".still-slide"))
    .map((style) => style.cloneNode(true));
}

/**
 * A still, scaled to its place. It is in a closed shadow root, so that its words, fields and test ids are not found a
 * second time, and a change to the board does not restyle it.
 */
export function Thumbnail({ still }: { still?: HTMLElement }) {
  const [place, inside] = [useRef<HTMLSpanElement>(null), useRef<HTMLElement>(null)];
  useLayoutEffect(() => {
    const element = place.current!;
    const scaled = inside.current = document.createElement("div");
    scaled.className = "still-scaled";
    element.attachShadow({ mode: "closed" }).append(...copyStyles(), scaled);
    // The speaker's window has its own frames, and so needs its own observer.
    const resizes = new element.ownerDocument.defaultView!.ResizeObserver(() => {
      scaled.style.scale = String(element.clientWidth / STILL_WIDTH);
    });
    resizes.observe(element);
    return () => resizes.disconnect();
  }, []);
  useLayoutEffect(() => inside.current?.replaceChildren(still?.cloneNode(true) ?? ""), [still]);
  return <span class="slide-thumbnail" ref={place} inert />;
}
