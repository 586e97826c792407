import type * as Messages from "../messages.ts";

const paint = (colour: string) => (colour ? `var(--${colour})` : "none");

/** A small picture from `lab/views/thumbnails.py`. The words beside it say what it is. */
export function Thumbnail({ outlines, width }: Messages.Thumbnail) {
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width} 100`} stroke-linecap="round" stroke-linejoin="round" aria-hidden>
      {outlines.map(({ path, stroke, fill, width }, index) => (
        <path key={index} d={path} style={{ stroke: paint(stroke), fill: paint(fill) }} stroke-width={width} />
      ))}
    </svg>
  );
}
