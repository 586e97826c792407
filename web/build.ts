/** Bundles each host, and the styles, into the folder that is given. `lab/board/building.py` runs this. */

import { build, stop } from "esbuild";

const ENTRY_POINTS = {
  loader: "src/hosts/streamlit/loader.ts",
  streamlit: "src/hosts/streamlit/main.ts",
  offline: "src/hosts/offline/main.ts",
  start: "src/hosts/site/start.ts",
  site: "src/hosts/site/main.tsx",
  "service-worker": "src/hosts/site/service-worker.ts",
  header: "src/hosts/site/header.css",
  worker: "src/engine/worker/main.ts",
  sandbox: "src/sandbox/worker.ts",
  harness: "src/sandbox/harness.py",
  editor: "src/writing/codemirror.ts",
  styles: "src/styles.css",
};
// The oldest that Streamlit's own code runs in.
const BROWSERS = ["chrome122", "edge122", "firefox131", "safari18.4", "ios18.4"];

/** A comment with the licence of each package that these files belong to. Minified code has none of its own. */
function credits(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const licences = [...folders].sort().map((folder) => {
    const file = [...Deno.readDirSync(folder)].find(({ name }) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence.`);
    return `${folder.split("node_modules/").at(-1)}\n\n${Deno.readTextFileSync(`${folder}/${file.name}`).trim()}`;
  });
  return licences.map((licence) => `/*! ${licence.replaceAll("*/", "* /")}\n*/\n`).join("");
}

const built = await build({
  entryPoints: ENTRY_POINTS,
  outdir: Deno.args[0],
  bundle: true,
  format: "esm",
  target: BROWSERS,
  loader: { ".py": "copy" },
  minify: true,
  charset: "utf8",
  jsx: "automatic",
  jsxImportSource: "preact",
  metafile: true,
}).catch(() => Deno.exit(1)); // esbuild has said why.

for (const [path, { inputs }] of Object.entries(built.metafile.outputs)) {
  Deno.writeTextFileSync(path, credits(Object.keys(inputs)), { append: true });
}
await stop();
