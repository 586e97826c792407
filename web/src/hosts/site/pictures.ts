/** Each page's first picture, which was recorded when the site was written. It stands in until the engine is ready. */

import { keyOf } from "../../engine/route.ts";
import { unpack } from "../../engine/runtime.ts";
import { decode } from "../../engine/wire.ts";
import type { Request, ViewAnswer, ViewRequest } from "../../messages.ts";
import type { Site } from "./site.ts";

export class FirstPictures {
  private fetched = new Map<string, Promise<Uint8Array | undefined>>();

  constructor(private names: Site["pictures"]) {}

  /** Nothing if it cannot be had. The engine then answers, a little later. */
  fetch(page = "", language = ""): Promise<Uint8Array | undefined> | undefined {
    const name = this.names[language]?.[page];
    if (name && !this.fetched.has(name)) this.fetched.set(name, download(name).catch(() => undefined));
    return this.fetched.get(name);
  }

  async answer(request: Request): Promise<ViewAnswer | undefined> {
    if (request.kind !== "view" || request.actions?.length) return;
    const bytes = await this.fetch(request.address.page, request.language ?? "");
    const answer = bytes && decode(bytes);
    return answer && suits(answer, request) ? answer : undefined;
  }
}

async function download(name: string): Promise<Uint8Array> {
  const file = await (await fetch(name, { cache: "force-cache" })).blob();
  return new Uint8Array(await unpack(file).arrayBuffer());
}

/** Whether the engine would give this very answer. */
function suits(answer: ViewAnswer, { address, state, progress = {}, at, patient }: ViewRequest): boolean {
  const isThere = [{ page: address.page }, answer.address].some((each) => keyOf(each) === keyOf(address));
  const isUntouched = (!state || JSON.stringify(state) === JSON.stringify(answer.state)) &&
    !Object.keys(progress).length;
  const [first, last] = answer.show.window;
  const step = Math.min(at ?? last, answer.show.steps);
  return isThere && isUntouched && first <= step && step <= last && !patient;
}
