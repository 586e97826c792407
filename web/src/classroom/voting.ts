import type { Answers, Fate, FollowRequest, Label, Unanswered } from "../messages.ts";
import { randomName } from "../storage/names.ts";
import type { Store } from "../storage/store.ts";

export interface Vote {
  class: string;
  round: string;
  /** When it was given, by the server's clock. It orders the answers of one phone. */
  at: number;
  /** As it was typed or ticked. */
  given: string[];
  /** Null while it is incomplete. */
  numbers: number[] | null;
  fate: Fate;
  /** Whether any answer of this phone to that round was stored, when its fate came. */
  hasCounted?: boolean;
}

/** The labels for each fate, while its question is on show and afterwards. */
const REPORTS: Record<Fate, { shown: Label; past: Label }> = {
  waiting: { shown: "voteSending", past: "pastSending" },
  unsaved: { shown: "voteUnsaved", past: "pastUnsaved" },
  counted: { shown: "voteCounted", past: "pastCounted" },
  refused: { shown: "voteRefused", past: "pastRefused" },
  unknown: { shown: "voteUnknown", past: "pastUnknown" },
};

/**
 * A phone's answer in a live class, and what became of it. Each poll repeats the answer until the teacher's browser
 * has stored it, or never will. `follow` in `engine/classes.py` answers.
 */
export class Voting {
  class?: string;
  /** It tells this browser from the others, and nothing else. */
  name = "";
  /** The last poll's answer. */
  status: Answers["follow"] & Unanswered = {};
  /** How far the server's clock is ahead of this one. */
  ahead = 0;

  constructor(readonly storage: Store, private clock = Date.now) {}

  /** Join a class, or leave with no name. */
  enter(name?: string) {
    this.class = name;
    this.status = {};
    if (!name) return;
    this.name ||= this.storage.read<string>("student") ?? randomName();
    this.storage.write("student", this.name);
  }

  get isOpen() {
    return this.status.stage === "open";
  }

  /** The last that this browser gave in the class, whichever tab gave it. */
  get last(): Vote | undefined {
    const vote = this.storage.read<Vote>("vote");
    return this.class && vote?.class === this.class ? vote : undefined;
  }

  /** The last, if it is complete and may yet be counted. */
  get unsettled() {
    const { last } = this;
    return last?.numbers && last.fate !== "counted" && last.fate !== "refused" ? last : undefined;
  }

  /** The answer to the question on show. */
  get currentVote(): Pick<Vote, "numbers" | "fate"> & Partial<Vote> | undefined {
    const [{ last }, { round, kept, saved }] = [this, this.status];
    const mayCount = last && last.round === round && last.fate !== "refused" && (last.numbers || this.isOpen);
    if (mayCount && last.at >= (kept?.[0] ?? 0)) return last;
    return kept ? { numbers: kept[1], fate: saved ? "counted" : "unsaved" } : undefined;
  }

  /** The labels that say what became of this phone's answers. */
  get report(): Label[] {
    const { last, currentVote, status } = this;
    const isEarlier = last?.numbers && last.round !== status.round;
    if (isEarlier && !currentVote) {
      if (last.fate === "refused") return last.hasCounted ? ["pastRefused", "pastEarlier"] : ["pastRefused"];
      // Beside a new question, good news of the one before would be taken for news of this one.
      return !status.round || last.fate === "unknown" ? [REPORTS[last.fate].past] : [];
    }
    if (!isEarlier && last?.fate === "refused") {
      return currentVote?.fate === "counted" ? ["voteRefused", "voteEarlier"] : ["voteRefused"];
    }
    return currentVote?.numbers ? [REPORTS[currentVote.fate].shown] : [];
  }

  give(given: string[], numbers: number[] | null) {
    if (!this.isOpen) return;
    const at = Math.max(this.clock() + this.ahead, (this.last?.at ?? 0) + 1, (this.status.kept?.[0] ?? 0) + 1);
    this.storage.write("vote", { class: this.class, round: this.status.round, at, given, numbers, fate: "waiting" });
  }

  request(): FollowRequest | null {
    const [{ unsettled }, { round, version }] = [this, this.status];
    if (!this.class) return null;
    const vote = unsettled && { round: unsettled.round, at: unsettled.at, numbers: unsettled.numbers };
    return { kind: "follow", class: this.class, student: this.name, round, version, vote };
  }

  receive(request: FollowRequest, answer: Answers["follow"] & Unanswered) {
    if (request.class !== this.class) return;
    const { absent, problem, time, fate, hasCounted } = answer;
    // While the class is away, its question stays.
    this.status = time ? answer : { ...this.status, absent, problem };
    if (time) this.ahead = time - this.clock();
    const { unsettled } = this;
    if (fate && unsettled && unsettled.at === request.vote?.at) {
      this.storage.write("vote", { ...unsettled, fate, hasCounted });
    }
  }
}
