import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Problem } from "../engine/problem";
import { filesIn, onDisk } from "./disk";
import { inHome } from "./home";

export type Holder = "tracker" | "command";

const TRIES = 5;
const BOOT_SLACK_SECONDS = 60;

const held = new Set<string>();
process.on("exit", () => held.forEach(forget));

/**
 * Each claimant leaves its own marker and then looks for others, so two can never both win. A marker counts only
 * while its process lives; the usual lock libraries go by age instead, which makes the GM wait after a crash.
 */
export function lock(file: string, name: string, holder: Holder): () => void {
  const prefix = `${path.basename(file)}@`;
  const mine = inHome("locks", `${prefix}${process.pid}@${bootTime()}@${holder}`);
  for (let tries = 1; ; tries++) {
    onDisk(`open "${name}" for play in ${inHome()}`, () => {
      fs.mkdirSync(path.dirname(mine), { recursive: true });
      fs.writeFileSync(mine, "");
    });
    const markers = filesIn(path.dirname(mine), /@/).filter(
      (other) => other !== mine && path.basename(other).startsWith(prefix),
    );
    const rival = markers.map(claimant).find(Boolean);
    if (!rival) break;
    forget(mine);
    if (tries === TRIES)
      throw new Problem(`"${name}" is open in ${rival}. Close it there first; show, replay and watch still work.`);
    // Two that arrive together both step back; an uneven pause lets one through.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + Math.random() * 30);
  }
  held.add(mine);
  return () => forget(mine);
}

function claimant(marker: string): string | undefined {
  const [holder, boot, pid] = path.basename(marker).split("@").reverse();
  // After a restart the same id can belong to another program.
  const sameBoot = Math.abs(Number(boot) - bootTime()) < BOOT_SLACK_SECONDS;
  if (sameBoot && isRunning(Number(pid)))
    return `${holder === "tracker" ? "a tracker" : "another fray command"} (process ${pid})`;
  forget(marker);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function bootTime(): number {
  return Math.round(Date.now() / 1000 - os.uptime());
}

function forget(marker: string): void {
  held.delete(marker);
  try {
    fs.rmSync(marker, { force: true });
  } catch {
    // A marker that cannot be removed stops counting when its process ends.
  }
}
