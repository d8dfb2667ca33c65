import { copyOf } from "../engine/copies";
import type { Play } from "../engine/decision";
import type { GameEvent, LoggedEvent } from "../engine/events";
import { type Fight, find } from "../engine/fight";
import { SMALLEST_GROUP } from "../engine/groups";
import { reduce } from "../engine/reducer";
import type { System } from "../engine/system";
import { type Line, span } from "../engine/text";
import type { Moment } from "../history/history";
import { Blow, sumUp } from "./blows";
import type { Encounter } from "./encounter";
import { tellEvent } from "./narration";
import { inOneLine, isRoutine, type Passage, roundAfter, type Teller, tell } from "./passages";
import { runTogether, type Sentence } from "./sentences";

/** A step as the GM's log has it. Only a group's attacks are told more briefly than in full. */
export interface LogEntry {
  readonly brief: readonly Passage[];
  readonly full: readonly Passage[];
}

type Prose = (Sentence & { readonly routine: boolean })[];

/** Whatever follows one of these is no part of the attack before it. */
const FRESH_STARTS = new Set(["cueFell", "used", "heldBack", "turnEnded", "turnBegan", "turnShared", "joined"]);
const MOST_BLOWS_TOLD = 4;

export function entryFor(system: System, before: Fight, { command, events }: Play): LogEntry {
  const parts = partsOf(system, before, events);
  const full = parts.map(passageOf);
  if (full.length === 0) full.push({ line: [span(`${command.verb}: nothing changes.`, "faint")] });
  const blows = parts.filter((part) => part instanceof Blow);
  if (command.group ? blows.length < SMALLEST_GROUP : blows.length <= MOST_BLOWS_TOLD) return { brief: full, full };
  const first = parts.indexOf(blows[0] as Blow);
  const later = parts.slice(first);
  const remarks = later.filter((part) => Array.isArray(part)).flat();
  const opening = [...full.slice(0, first), ...sumUp(blows)];
  // The blows on either side of a new round stay on their own sides of it.
  if (later.some((part) => "round" in part)) return { brief: full, full };
  return {
    brief: [...opening, ...(remarks.length > 0 ? [passageOf(remarks)] : [])],
    full: [...opening, ...full.slice(first)],
  };
}

/** For a step that is waiting on a question: a group's earlier attacks in sum, and the present one as it has gone. */
export function storySoFar(system: System, before: Fight, events: readonly LoggedEvent[]): Line {
  const present = events.findLastIndex(({ type }) => type === "attacked");
  const blows =
    present > 0 ? partsOf(system, before, events.slice(0, present)).filter((part) => part instanceof Blow) : [];
  if (blows.length < SMALLEST_GROUP) return inOneLine(tell(system, before, events));
  const lately = new Set(events.slice(present));
  const teller: Teller = (event, fight) => (lately.has(event) ? tellEvent(system, event, fight) : []);
  return inOneLine([...sumUp(blows), ...tell(system, before, events, teller)]);
}

function passageOf(part: Blow | Passage | Prose): Passage {
  if (Array.isArray(part)) return { line: runTogether(part), routine: part.every(({ routine }) => routine) };
  return part instanceof Blow ? { line: part.line } : part;
}

function partsOf(system: System, before: Fight, events: readonly LoggedEvent[]): (Blow | Passage | Prose)[] {
  const fight = copyOf(before);
  const parts: (Blow | Passage | Prose)[] = [];
  const blows = new Map<string | undefined, Blow>();
  let current: Blow | undefined;
  const preludes: string[] = [];
  for (const [index, event] of events.entries()) {
    if (FRESH_STARTS.has(event.type)) current = undefined;
    if (event.type === "roundBegan") parts.push(roundAfter(fight));
    else if (event.type === "moved" && leadsToAttack(events, index, event.who))
      preludes.push(`closes ${event.feet} feet`);
    else if (event.type === "conditionCleared" && !current && leadsToAttack(events, index, event.who))
      preludes.push(`${event.name} ends`);
    else if (event.type === "attacked") {
      current = new Blow(system, event, fight, preludes.splice(0));
      blows.set(event.who, current);
      parts.push(current);
    } else {
      const subject = event.type === "joined" ? event.character.name : find(fight, Object(event).who)?.sheet.name;
      const told = { line: tellEvent(system, event, fight), subject, routine: isRoutine(event) };
      current = blows.get(system.presentation.attackerOf?.(events as GameEvent[], index)) ?? current;
      const last = parts.at(-1);
      // In camp a step is for the whole party, and each has a line.
      const goesOn = Array.isArray(last) && !(fight.camp && last.at(-1)?.subject !== subject);
      if (current) current.hear(event, fight, told);
      else if (told.line.length > 0 && goesOn) last.push(told);
      else if (told.line.length > 0) parts.push([told]);
    }
    reduce(system, fight, event);
  }
  return parts;
}

/** At most a cost and the end of some help stand between. */
function leadsToAttack(events: readonly LoggedEvent[], index: number, who: string): boolean {
  return events.slice(index + 1, index + 4).some((event) => event.type === "attacked" && event.who === who);
}

const entries = new WeakMap<Moment, LogEntry>();

export function passagesOf(
  { system, history }: Encounter,
  moment: Moment,
  length: keyof LogEntry = "brief",
): readonly Passage[] {
  const entry = entries.get(moment) ?? entryFor(system, history.stateAt(moment.parent), moment.step);
  entries.set(moment, entry);
  return entry[length];
}
