/** A ref for the current row of a list, which scrolls the list to it. `scrollIntoView` would move the page too. */
export function reveal(row: HTMLElement | null) {
  const scroller = row?.closest(".scroller, ol");
  if (!row || !scroller) return;
  const [{ offsetTop, offsetHeight }, { scrollTop, clientHeight }] = [row, scroller];
  const isHidden = offsetTop < scrollTop + offsetHeight || offsetTop + offsetHeight > scrollTop + clientHeight;
  if (isHidden) scroller.scrollTop = offsetTop - clientHeight / 2;
}
