/** What is wrong with a board's layout. With `whole`, all of it must be in sight at once. */
(board, whole) => {
  const boxes = (selector, within = board) =>
    [...within.querySelectorAll(selector)]
      .map((part) => [
        part.getAttribute("class") || part.textContent || part.tagName,
        part.getBoundingClientRect(),
        part,
      ])
      .filter(([, box]) => box.width && box.height);
  const meet = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 2;
  const meetings = (parts) =>
    parts.flatMap(([name, box], index) =>
      parts.slice(0, index).flatMap(([other, otherBox]) => (meet(box, otherBox) ? [`${name} meets ${other}`] : [])),
    );
  const parts = boxes(".toolbar > *, .stage, .screen > .legend, .side > :not(.news), .brushes > *, .playback > *");
  const reading = board.querySelector(".reading");
  const hidden = reading ? reading.scrollHeight - reading.clientHeight : 0;
  // What sticks to the screen's edge is meant to cover what scrolls past it.
  const sticky = [".playback", ".navigation"]
    .filter((name) => board.querySelector(name) && getComputedStyle(board.querySelector(name)).position === "sticky")
    .concat(":not(*)")
    .join();
  const outside = ([, box]) => box.right > innerWidth + 1 || (whole && (box.top < 0 || box.bottom > innerHeight + 1));
  const spills = (part) => part.scrollWidth > part.clientWidth + 1;
  return [
    ...meetings(parts.filter(([, , part]) => !part.closest(sticky))),
    ...(whole && hidden > 2 ? [`the words need ${hidden} px more`] : []),
    ...parts.filter(outside).map(([name]) => `${name} is out of sight`),
    ...[...board.querySelectorAll(whole ? ".side :is(dd, .grid, .card)" : ".side :is(dd, .card)")]
      .filter(spills)
      .map((part) => `${part.textContent.slice(0, 30)} spills`),
    ...boxes(".curves .surface").flatMap(([, box]) =>
      box.height < 50 ? [`the curve is ${Math.round(box.height)} px high`] : [],
    ),
    ...[...board.querySelectorAll(".chart")].flatMap((chart) => {
      const [ticks, frame] = [boxes(":is(.xtick, .ytick) text", chart), chart.getBoundingClientRect()];
      const cut = ticks.filter(([, box]) => box.left < frame.left - 1).map(([name]) => `the tick ${name} is cut`);
      return [...cut, ...meetings(boxes(".xtick text > tspan:last-child, .xtick text:not(:has(tspan))", chart))];
    }),
  ];
};
