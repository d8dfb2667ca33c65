// Preloaded into the real program, to play the parts of a machine that PRETEND lists.
import fs from "node:fs";

const parts = process.env.PRETEND.split(" ");
if (parts.includes("windows")) Object.defineProperty(process, "platform", { value: "win32" });
if (parts.includes("silent-folder")) fs.watch = () => ({ on: () => ({ close() {} }) });
if (parts.includes("clock-step")) {
  const { now } = Date;
  Date.now = () => now() + 90_000;
}
