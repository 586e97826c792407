// @ts-nocheck: tests have no annotations.
import assert from "node:assert/strict";
import test from "node:test";
import { newDisk } from "../../tests/disk.ts";
import { Store } from "../storage/store.ts";
import { Teaching } from "./teaching.ts";

test("what a teacher's tab stores while another forgets everything goes too, but a class begun since stays", () => {
  const disk = newDisk();
  const [teacher, other] = [0, 1].map(() => new Teaching(new Store(() => disk)));
  teacher.start();
  other.storage.clear();
  teacher.save("result late", { votes: { phone: [1] } });
  teacher.forget();
  assert.deepEqual(Object.keys(disk), []);

  teacher.start();
  other.storage.clear();
  other.start();
  teacher.forget();
  assert.ok(other.isHosting);
});
