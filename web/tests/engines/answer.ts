/**
 * The browser's engine with no browser, for `scripts/engines.py`. It is given a folder of the runtime's files, and then
 * their roles. It reads a request from each line, and writes a line of measurements and then the answer.
 */

import process from "node:process";
import { createInterface } from "node:readline";
import type { Runtime } from "../../src/engine/runtime.ts";
import { startPython } from "../../src/engine/worker/python.ts";

/** Where Pyodide finds Node.js or Deno, it reads its files from the disk, and not from the addresses that it is given. */
async function startAsInAWorker(files: Runtime) {
  const define = (globals: object) =>
    Object.entries(globals).forEach(([name, value]) => Object.defineProperty(globalThis, name, { value }));
  const own = { process, Deno };
  define({ process: undefined, Deno: undefined, WorkerGlobalScope: self.constructor, location: new URL("file:///") });
  return await startPython(files).finally(() => define(own));
}

function cpuSeconds(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e6;
}

const [folder, ...roles] = Deno.args;
const python = await startAsInAWorker(
  Object.fromEntries(roles.map((role) => [role, new Blob([Deno.readFileSync(`${folder}/${role}`)])])),
);
const engine = python.pyimport("lab.engine.worker");
const emscripten = python.runPython("import pyodide_js; pyodide_js._module");

for await (const request of createInterface({ input: process.stdin })) {
  const moments = [cpuSeconds()];
  const bytes = engine.answer(request, () => Boolean(moments.push(cpuSeconds())));
  const answer: Uint8Array = bytes.toJs();
  bytes.destroy();
  moments.push(cpuSeconds());
  const stretches = moments.slice(1).map((moment, index) => moment - moments[index]);
  process.stdout.write(`${JSON.stringify({ size: answer.length, stretches, heap: emscripten.HEAPU8.length })}\n`);
  process.stdout.write(answer);
}
