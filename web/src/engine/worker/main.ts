/** The web worker that runs `lab/engine/worker.py`. It is given the runtime, and then answers requests in order. */

import type { Runtime } from "../runtime.ts";
import { startPython } from "./python.ts";

/** The page revokes the address `wanted` to stop a job. A busy worker hears no messages. */
export type ToWorker = { runtime: Runtime } | { request: string; wanted: string };
/** With none of these, a job is going on, and cannot say how far it is. */
export type FromWorker = { answer?: Uint8Array; share?: number; failure?: string };

type Bytes = { toJs(): Uint8Array<ArrayBuffer>; destroy(): void };
let engine: Promise<{ answer(request: string, report: (share?: number) => boolean): Bytes }>;

const tell = (message: FromWorker, transfer: Transferable[] = []) => postMessage(message, { transfer });

function exists(address: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  try {
    request.send();
  } catch {
    return false;
  }
  return request.status === 200;
}

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if ("runtime" in data) {
    engine = startPython(data.runtime).then((python) => {
      const module = python.pyimport("lab.engine.worker");
      python.runPython("import gc; gc.freeze()"); // Going over all that has been imported would stall a drag.
      return module;
    });
    return;
  }
  try {
    const bytes = (await engine).answer(data.request, (share) => (tell({ share }), exists(data.wanted)));
    const answer = bytes.toJs();
    bytes.destroy();
    tell({ answer }, [answer.buffer]);
  } catch (error) {
    tell({ failure: String(error) });
  }
};
