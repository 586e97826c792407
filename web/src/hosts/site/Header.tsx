/** The site's header: the name, the menu of pages, the language and the theme. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../controls/Button.tsx";
import { Choice } from "../../controls/choices.tsx";
import { closeMenu, Menu } from "../../controls/Menu.tsx";
import { Link } from "../../course/Link.tsx";
import { presenting } from "../../state/presenting.ts";
import { client, host, theme } from "../../state/session.ts";
import { t } from "../../text/labels.ts";
import type { Site } from "./site.ts";
import { chooseTheme, chosenTheme, THEMES } from "./theme.ts";

type Props = { site: Site; language: string; page: string };

/** It has the board's class, for the board's colours and buttons. It is there even when hidden, to colour the page. */
export function Header({ site, language, page }: Props) {
  const header = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const background = getComputedStyle(header.current!).getPropertyValue("--page");
    Object.assign(document.documentElement.style, { background, colorScheme: theme.value });
  }, [theme.value]);
  const logo = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;
  const others = Object.entries(site.words).filter(([code]) => code !== language);
  const isHidden = host.mode === "embedded" || presenting.value;
  return (
    <header class="board site-header" data-theme={theme.value} hidden={isHidden} ref={header}>
      <Link to={{ page: "" }} class="wordmark">
        <img src={logo} alt="" />
        <span>{t("appName")}</span>
      </Link>
      <Pages site={site} language={language} page={page} />
      {others.map(([code, { name }]) => (
        <Button
          key={code}
          name={name}
          lang={code}
          onPress={() => client.speak(code)}
        />
      ))}
      <Menu label={t("theme")} icon="more" class="theme">
        <Choice
          label={t("theme")}
          value={chosenTheme.value}
          options={THEMES}
          names={[t("themeSystem"), t("themeLight"), t("themeDark")]}
          onChange={chooseTheme}
        />
        <p class="note">{t("about")}</p>
      </Menu>
    </header>
  );
}

/** A narrow screen has them all in one menu. */
function Pages({ site, language, page }: Props) {
  const [{ menu, titles }, current] = [site.words[language], site.menuEntries[page] ?? page];
  const links = (pages: string[]) => (
    <div class="entries" onClick={closeMenu}>
      {pages.map((name) => (
        <Link key={name} to={{ page: name }} aria-current={name === current && "page"}>{titles[name]}</Link>
      ))}
    </div>
  );
  return (
    <nav aria-label={t("pages")}>
      <div class="abreast">
        {menu.map(([heading, pages]) =>
          heading
            ? <Menu key={heading} label={heading} class={pages.includes(current) ? "current" : ""}>{links(pages)}</Menu>
            : links(pages)
        )}
      </div>
      <Menu label={t("pages")} class="folded">
        {menu.map(([heading, pages]) => [heading && <p key={heading} class="note">{heading}</p>, links(pages)])}
      </Menu>
    </nav>
  );
}
