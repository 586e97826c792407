/** Light or dark: the person's choice, or else the system's. */

import { effect, signal } from "@preact/signals";
import { theme } from "../../state/session.ts";
import { localStore } from "../../storage/store.ts";

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = typeof THEMES[number];

const STORED = "theme";
export const chosenTheme = signal<Theme>(THEMES.find((name) => name === localStore.read(STORED)) ?? "system");

export function chooseTheme(name: Theme) {
  chosenTheme.value = name;
  localStore.write(STORED, name);
}

/** An embed's address may ask for one, in Streamlit's words. */
export function followTheme(first: URL) {
  const options = first.searchParams.getAll("embed_options");
  if (options.includes("light_theme")) chosenTheme.value = "light";
  if (options.includes("dark_theme")) chosenTheme.value = "dark";
  const query = matchMedia("(prefers-color-scheme: dark)");
  const isSystemDark = signal(query.matches);
  query.addEventListener("change", () => (isSystemDark.value = query.matches));
  effect(() => {
    theme.value = chosenTheme.value !== "system" ? chosenTheme.value : isSystemDark.value ? "dark" : "light";
  });
}
