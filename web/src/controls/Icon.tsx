/** Icons, and the swatches of a legend. */

const CIRCLE = "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0";

/** On a 24×24 grid: a filled path, then a stroked one. */
export const SHAPES = {
  dot: [CIRCLE, ""],
  triangle: ["M12 3l10 17H2z", ""],
  erase: ["", "M9 20l-6-6L14 4l7 7-9 9H9h12M8 10l7 7"],
  pen: ["", "M3 21l1-5L16 4l4 4L8 20zM13 7l4 4"],
  pick: ["M5 2l15 11-7 1 4 7-3 1-4-7-5 5z", ""],
  ask: ["", "M7 8a5 5 0 1 1 7 4.6c-1.3.6-2 1.4-2 2.9M12 21v-.5"],
  present: ["", "M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6"],
  add: ["", "M3 4h18v13H3zM12 17v4M8 21h8M12 7.5v6M9 10.5h6"],
  plus: ["", "M12 5v14M5 12h14"],
  raise: ["", "M12 20V5M6 10l6-6 6 6"],
  lower: ["", "M12 4v15M6 14l6 6 6-6"],
  copy: ["", "M9 9h12v12H9zM4 15V4h11"],
  bin: ["", "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14"],
  folder: ["", "M3 5h6l2 3h10v11H3z"],
  undo: ["", "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4"],
  redo: ["", "M16 4l5 5-5 5M21 9H10a5.5 5.5 0 0 0 0 11h4"],
  start: ["M2 5h3v14H2zM14 5v14l-9-7zM23 5v14l-9-7z", ""],
  back: ["", "M15 5l-7 7 7 7"],
  down: ["", "M7 10l5 5 5-5"],
  play: ["M6 3l15 9-15 9z", ""],
  pause: ["M5 4h5v16H5zM14 4h5v16h-5z", ""],
  step: ["", "M9 5l7 7-7 7"],
  end: ["M19 5h3v14h-3zM10 5v14l9-7zM1 5v14l9-7z", ""],
  share: ["", "M12 15V3M7 8l5-5 5 5M4 13v8h16v-8"],
  more: ["M2 12a2.2 2.2 0 1 0 0-.1zM9.8 12a2.2 2.2 0 1 0 0-.1zM17.6 12a2.2 2.2 0 1 0 0-.1z", ""],
  diamond: ["M12 2l10 10-10 10L2 12z", ""],
  square: ["M4 4h16v16H4z", ""],
  cross: ["M9 2h6v7h7v6h-7v7H9v-7H2V9h7z", ""],
  bar: ["M3 10h7v12H3zM14 3h7v19h-7z", ""],
  close: ["", "M6 6l12 12M18 6L6 18"],
  line: ["M0 10h24v4H0z", ""],
  dashes: ["M0 10.5h6v3H0zM9 10.5h6v3H9zM18 10.5h6v3h-6z", ""],
  arrow: ["", "M2 12h19M14 6l7 6-7 6"],
  ring: ["", CIRCLE],
  hollow: ["", "M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0"],
  halo: ["M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0"],
  box: ["", "M4 4h16v16H4z"],
  sides: ["M4 4h16v16z", "M4 4h16v16H4z"],
  area: ["M3 4h18v16H3z", ""],
  hull: ["", "M3 15L8 4l12 3 1 9-10 5z"],
  star: ["M12 1l3 8h8l-6.5 5.5L19 23l-7-5-7 5 2.5-8.5L1 9h8z", ""],
};

export type Shape = keyof typeof SHAPES;

/** Python writes a swatch as a shape and a colour of the theme, such as "ring ink". */
export function readSwatch(swatch: string) {
  const [shape, colour] = swatch.split(" ");
  return { shape: shape as Shape, colour };
}

export function Icon({ shape, colour }: { shape: Shape; colour?: string }) {
  const style = { color: colour && `var(--${colour})`, opacity: shape === "area" ? 0.5 : undefined };
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" style={style}>
      <path d={SHAPES[shape][0]} />
      <path d={SHAPES[shape][1]} />
    </svg>
  );
}
