/**
 * The walls of the sandbox. The frame has an origin of its own, so it has none of the page's storage or cookies, and
 * its policy refuses every address on a network. The code runs in the frame's worker, which inherits both, and has no
 * document by which to go to another address.
 */

import { type Runtime, unpack } from "../engine/runtime.ts";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";
/** The project's own Python is not among them, since it holds the answers. */
const ROLES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "stdlib.zip", "packages.zip", "app/harness.py"];
// A module worker from a blob address does not start in such a frame.
const PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data: { script, files }, ports: [port, errors] }) => {
  if (source !== parent) return;
  const worker = new Worker("data:text/javascript," + encodeURIComponent(script), { type: "module" });
  worker.onerror = ({ message }) => errors.postMessage(message);
  worker.postMessage(files, [port, ...Object.values(files)]);
  onpagehide = () => worker.terminate();
};
</script>`;

export class Frame {
  /** All that comes out. It can be anything. */
  onMessage = (_sent: unknown) => {};
  private element = document.createElement("iframe");
  private channel = new MessageChannel();

  async start(runtime: Runtime) {
    const errors = new MessageChannel();
    this.channel.port1.onmessage = ({ data }) => this.onMessage(data);
    errors.port1.onmessage = ({ data }) => this.onMessage(JSON.stringify({ failure: String(data) }));
    const script = unpack(runtime["sandbox.js"]).text();
    this.element.setAttribute("sandbox", "allow-scripts");
    Object.assign(this.element, { hidden: true, srcdoc: PAGE });
    await new Promise((onload) => document.body.append(Object.assign(this.element, { onload })));
    const contents = await Promise.all(ROLES.map((role) => runtime[role].arrayBuffer()));
    const sent = { script: await script, files: Object.fromEntries(ROLES.map((role, at) => [role, contents[at]])) };
    this.element.contentWindow?.postMessage(sent, "*", [this.channel.port2, errors.port2, ...contents]);
  }

  send(program: string) {
    this.channel.port1.postMessage(program);
  }

  remove() {
    this.onMessage = () => {};
    this.channel.port1.close();
    this.element.remove();
  }
}
