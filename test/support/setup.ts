import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import fc from "fast-check";
import { afterEach, beforeEach } from "vitest";

fc.configureGlobal({ seed: Number(process.env.FRAY_TEST_SEED ?? 2027) });

let home = "";

beforeEach(() => {
  home = fs.mkdtempSync(path.join(os.tmpdir(), "fray-test-"));
  process.env.FRAY_HOME = home;
});

afterEach(() => fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
