import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import fc from "fast-check";
import { beforeEach } from "vitest";

fc.configureGlobal({
  seed: Number(process.env.FRAY_TEST_SEED ?? 2027),
  interruptAfterTimeLimit: 60_000,
  markInterruptAsFailure: true,
});

// Tests share a code cache, which is not the user's own.
process.env.XDG_CACHE_HOME = path.resolve("node_modules/.cache");

beforeEach(({ onTestFinished }) => {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "fray-test-"));
  process.env.FRAY_HOME = home;
  // These run last to first, so the folder outlasts every program that the test starts.
  onTestFinished(() => fs.rmSync(home, { recursive: true, force: true }));
});
