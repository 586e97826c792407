/** Loads the board, and hands it each answer. Streamlit sends this file with every answer, so it stays small. */

import { addStyles, run } from "../downloading.ts";

type Mount = (component: unknown, files: typeof FILES) => void;

/** `pages/frame/assets.py` writes these addresses above the bundle. They hold under any base path. */
declare const FILES: { board: string; styles: string; plotly: string; editor: string; runtime: string };

let loading: Promise<Mount> | undefined;
let mount: Mount | undefined;

export default function receive(component: unknown): void {
  if (mount) return void mount(component, FILES);
  // Another loader has been here, so the server has come back with another build. The tab keeps its work.
  if (!loading && "boardRequested" in globalThis) return location.reload();
  Object.assign(globalThis, { boardRequested: true });
  loading ??= load();
  loading.then((loaded) => (mount = loaded)(component, FILES));
}

async function load(): Promise<Mount> {
  const [, board] = await Promise.all([run(FILES.plotly), run(FILES.board), addStyles(FILES.styles)]);
  return board.mount;
}
