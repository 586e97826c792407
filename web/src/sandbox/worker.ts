/** The web worker that runs `harness.py`. It is given Python's files and a port, by which programs then come. */

import { startPython } from "../engine/worker/python.ts";

const MOST_BYTES = 512 * 2 ** 20;

// A list that grows for ever then meets a MemoryError before it has filled a phone.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength > MOST_BYTES - pages * 2 ** 16) throw new RangeError("There is no more memory.");
  return grow.call(this, pages);
};

onmessage = async ({ data, ports: [port] }: MessageEvent<Record<string, ArrayBuffer>>) => {
  const tell = (line: string) => port.postMessage(line);
  const fail = (error: unknown) => tell(JSON.stringify({ failure: String(error) }));
  try {
    const { run } = (await startPython(data)).pyimport("harness");
    port.onmessage = ({ data }) => Promise.resolve().then(() => run(data, tell)).catch(fail);
    tell("{}");
  } catch (error) {
    fail(error);
  }
};
