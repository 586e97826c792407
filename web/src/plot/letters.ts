/** About how wide Plotly's text is, in heights of its type. It may hold tags, and people's own signs are entities. */

const SIGNS = /<[^>]*>|&#?\w+;|./gu;

function widthOfSign(sign: string): number {
  if (sign[0] === "<") return 0;
  return /[\u3000-\uffef]/.test(sign) ? 1 : /[A-Z@%mw]/.test(sign) ? 0.72 : /[ .,()il]/.test(sign) ? 0.3 : 0.55;
}

export function widthOf(text: string): number {
  return (text.match(SIGNS) ?? []).reduce((sum, sign) => sum + widthOfSign(sign), 0);
}

/** The text, cut short with an ellipsis if it is wider than the room. */
export function shortened(text: string, room: number): string {
  if (widthOf(text) <= room) return text;
  let used = 0.8;
  return `${text.match(SIGNS)?.filter((sign) => (used += widthOfSign(sign)) <= room).join("")}…`;
}
