import type { LoggedEvent } from "../engine/events";
import type { Combatant } from "../engine/fight";
import { Problem } from "../engine/problem";
import type { Option } from "../engine/procedure";
import { plain } from "../engine/text";
import { fold } from "../engine/words";
import type { Moment } from "../history/history";
import type { Encounter } from "./encounter";
import { passagesOf } from "./log-entries";
import { inOneLine } from "./passages";

const CHANGES: readonly LoggedEvent["type"][] = ["damaged", "healed", "died", "conditionApplied", "conditionCleared"];
const MOST_LINES_LISTED = 200;

/** The nearest step in that direction that has one of these events, or else the end of the line. */
export function nearestWith(
  line: readonly Moment[],
  from: number,
  direction: number,
  types: readonly LoggedEvent["type"][],
): number {
  let step = from + direction;
  while (step > 0 && step < line.length && !line[step - 1]?.step.events.some(({ type }) => types.includes(type)))
    step += direction;
  return step;
}

/** Searches backwards, and round from the end. */
export function lastMention(encounter: Encounter, line: readonly Moment[], before: number, text: string): number {
  for (let back = 1; back <= line.length; back++) {
    const moment = line.at((before - 1 - back) % line.length) as Moment;
    if (fold(plain(inOneLine(passagesOf(encounter, moment, "full")))).includes(fold(text))) return moment.number;
  }
  throw new Problem(`No step mentions "${text}".`);
}

/** To someone's health or conditions. A step with nothing to fix, such as a timer running out, is passed over. */
export function lastChange({ history }: Encounter, who: Combatant): Moment {
  const touches = (event: LoggedEvent): boolean =>
    CHANGES.includes(event.type) && "who" in event && event.who === who.id;
  const moment = history.line.findLast(({ step }) => step.command.args.target && step.events.some(touches));
  if (!moment) throw new Problem(`No step with a target has changed ${who.sheet.name}'s health or conditions.`);
  return moment;
}

/** The lines of play that were undone or replaced, latest first, numbered as `recall` takes them. */
export function otherLines(encounter: Encounter): (Option & { readonly tip: Moment })[] {
  const tips = encounter.history.otherLines().reverse().slice(0, MOST_LINES_LISTED);
  if (tips.length === 0) throw new Problem("There are no other lines of play: nothing has been undone or amended.");
  return tips.map((tip, index) => {
    const [parting = tip] = encounter.history.branchTo(tip);
    return {
      tip,
      value: `${index + 1}`,
      detail: `steps ${parting.number} to ${tip.number}: ${plain(inOneLine(passagesOf(encounter, parting)))}`,
    };
  });
}
