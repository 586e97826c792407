/** Bundles each host with its styles, into the folder that is given. `lab/board/assets.py` runs this. */

import { build, stop } from "esbuild";

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: { streamlit: "src/hosts/streamlit/host.js", offline: "src/hosts/offline/alone.js", styles: "src/styles.css" },
  outdir: Deno.args[0],
  bundle: true,
  format: "esm",
  minify: true,
  jsx: "automatic",
  jsxImportSource: "preact",
});
await stop();
