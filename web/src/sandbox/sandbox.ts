/** Where a student's code runs. */

import type { Call, Outcome } from "../messages.ts";

/** It serves one author. Another's code gets a new one, so that nothing of the first's is left. */
export interface Sandbox {
  /** Starts Python ahead of a run. It rejects if Python cannot be loaded, and may then be called again. */
  warm(): Promise<void>;
  /** An outcome for each call that was made. It rejects if Python cannot be loaded, or if the sandbox is closed. */
  run(code: string, calls: Call[]): Promise<Outcome[]>;
  close(): void;
}
