import { h, type HTMLAttributes } from "preact";

type Props = HTMLAttributes<HTMLElement> & { as?: "div" | "p" | "span" | "pre"; html: string };

/** The one place where text becomes markup. It takes only what `lab/views/prose.py` has made. */
export function Prose({ as = "div", html, ...rest }: Props) {
  return h(as, { ...rest, dangerouslySetInnerHTML: { __html: html } });
}
