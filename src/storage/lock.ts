import fs from "node:fs";
import path from "node:path";
import { Problem } from "../engine/problem";
import { filesIn, onDisk } from "./disk";
import { inHome } from "./home";

export type Holder = "tracker" | "command";

const TRIES = 5;
/** The flag that opens a file for one process alone, which Node passes on but does not name. Linux has none. */
const ALONE =
  process.platform === "win32" ? 0x10000000 : process.platform === "linux" ? 0 : 0x20 | fs.constants.O_NONBLOCK;

const held = new Map<string, number>();
process.on("exit", () => [...held.keys()].forEach(forget));

/**
 * Each claimant leaves its own marker and then looks for others, so two can never both win. A marker counts only while
 * it is held open, which the system ends with the process: no clock is asked, and no process id is believed.
 */
export function lock(file: string, name: string, holder: Holder): () => void {
  const prefix = `${path.basename(file)}@`;
  const mine = inHome("locks", `${prefix}${process.pid}@${holder}`);
  for (let tries = 1; ; tries++) {
    onDisk(`open "${name}" for play in ${inHome()}`, () => {
      fs.mkdirSync(path.dirname(mine), { recursive: true });
      if (!held.has(mine)) held.set(mine, fs.openSync(mine, fs.constants.O_CREAT | fs.constants.O_RDWR | ALONE));
    });
    const markers = filesIn(path.dirname(mine), /@/).filter(
      (other) => other !== mine && path.basename(other).startsWith(prefix),
    );
    const rival = markers.map(claimant).find(Boolean);
    if (!rival) return () => forget(mine);
    forget(mine);
    if (tries === TRIES)
      throw new Problem(`"${name}" is open in ${rival}. Close it there first; show, replay and watch still work.`);
    // Two that arrive together both step back; an uneven pause lets one through.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 + Math.random() * 30);
  }
}

function claimant(marker: string): string | undefined {
  const [holder, pid = ""] = path.basename(marker).split("@").reverse();
  if (ALONE ? refusesAnother(marker) : isOpenIn(pid, marker))
    return `${holder === "tracker" ? "a tracker" : "another fray command"} (process ${pid})`;
  forget(marker);
}

function refusesAnother(marker: string): boolean {
  try {
    fs.closeSync(fs.openSync(marker, fs.constants.O_RDWR | ALONE));
    return false;
  } catch (error) {
    return ["EBUSY", "EAGAIN"].includes((error as NodeJS.ErrnoException).code ?? "");
  }
}

function isOpenIn(pid: string, marker: string): boolean {
  const look = (file: string): fs.Stats | undefined => fs.statSync(file, { throwIfNoEntry: false });
  const [wanted, folder] = [look(marker), `/proc/${pid}/fd`];
  try {
    return fs
      .readdirSync(folder)
      .map((descriptor) => look(path.join(folder, descriptor)))
      .some((open) => open && open.ino === wanted?.ino && open.dev === wanted.dev);
  } catch (error) {
    // Another user's process cannot be looked into. It may be the holder only if the marker is theirs.
    return (error as NodeJS.ErrnoException).code === "EACCES" && look(`/proc/${pid}`)?.uid === wanted?.uid;
  }
}

function forget(marker: string): void {
  const descriptor = held.get(marker);
  held.delete(marker);
  try {
    if (descriptor !== undefined) fs.closeSync(descriptor);
    fs.rmSync(marker, { force: true });
  } catch {
    // A marker that cannot be removed no longer counts.
  }
}
