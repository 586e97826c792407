/** `site.json`, which `lab/site/contents.py` writes. Its addresses are relative to the site's folder. */

import type { Labels } from "../../messages.ts";

export const LIST = "site.json";

export type Words = {
  name: string;
  labels: Partial<Labels>;
  titles: Record<string, string>;
  menu: [heading: string, pages: string[]][];
};

export type Site = {
  /** A browser may still have an older version's `start.ts`, so these three keep their names and meanings. */
  plotly: string;
  board: string;
  styles: string;
  editor: string;
  runtime: string;
  /** By language, and then by page. */
  pictures: Record<string, Record<string, string>>;
  words: Record<string, Words>;
  /** The entry that stands for a page which is not in the menu. */
  menuEntries: Record<string, string>;
  /** Of every file in `files/`. */
  hashes: Record<string, string>;
  version: string;
};

/** Sites in several folders of one origin share its caches. */
export const cacheName = (root: string) => `perceptron-lab ${root}`;
