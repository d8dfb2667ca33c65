import fs from "node:fs";
import path from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { fray } from "../support/program";

const folder = () => path.join(process.env.XDG_CACHE_HOME, "fray");
const cacheFile = () => path.join(folder(), fs.readdirSync(folder())[0]);
const roll = () => fray(["roll", "3d1"]);
const ROLLED = { status: 0, stdout: expect.stringContaining("3"), stderr: "" };
const isWrittenAgain = () => {
  const before = fs.statSync(cacheFile()).ino;
  expect(roll()).toEqual(ROLLED);
  return fs.statSync(cacheFile()).ino !== before;
};

beforeEach(() => {
  vi.stubEnv("XDG_CACHE_HOME", path.join(process.env.FRAY_HOME, "elsewhere"));
  return () => void vi.unstubAllEnvs();
});

const onLinux = test.runIf(process.platform === "linux");

onLinux("the code cache is written once, for this user alone", () => {
  roll();
  expect([folder(), cacheFile()].map((file) => fs.statSync(file).mode & 0o777)).toEqual([0o700, 0o600]);
  expect(isWrittenAgain()).toBe(false);
});

onLinux.each([
  ["cut short", (file) => fs.truncateSync(file, 5_000)],
  ["empty", (file) => fs.truncateSync(file, 0)],
  ["damaged", (file) => fs.writeFileSync(file, fs.readFileSync(file).fill(7, 9_000, 9_100))],
  ["from another build", (file) => fs.writeFileSync(file, fs.readFileSync(file).fill("0", 0, 8))],
  ["open to other users", (file) => fs.chmodSync(file, 0o666)],
])("one that is %s is not used", (_, spoil) => {
  roll();
  spoil(cacheFile());
  expect(isWrittenAgain()).toBe(true);
});

onLinux("none is kept in a folder that others can write, or that cannot be made", () => {
  fs.mkdirSync(folder(), { recursive: true });
  fs.chmodSync(folder(), 0o777);
  expect([roll(), fs.readdirSync(folder())]).toEqual([ROLLED, []]);
  fs.rmdirSync(folder());
  fs.writeFileSync(folder(), "");
  expect(roll()).toEqual(ROLLED);
});
