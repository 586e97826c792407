import type { HTMLAttributes } from "preact";
import { focusNextCard } from "../cards/focus.ts";
import type { Address } from "../messages.ts";
import { client, host } from "../state/session.ts";

export function goTo(address: Address) {
  focusNextCard();
  client.go(address);
}

/** A real link, so it can be copied or opened in a new tab. A plain click goes there without loading the page. */
export function Link({ to, ...rest }: { to: Address } & Omit<HTMLAttributes<HTMLAnchorElement>, "role">) {
  const { page = "", ...query } = to;
  const href = [host.pageUrl(page), String(new URLSearchParams(query))].filter(Boolean).join("?");
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    goTo(to);
  };
  return <a {...rest} href={href} onClick={follow} />;
}

export function TermLinks({ terms }: { terms: Record<string, Address> }) {
  return (
    <div class="term-links">{Object.entries(terms).map(([term, to]) => <Link key={term} to={to}>{term}</Link>)}</div>
  );
}
