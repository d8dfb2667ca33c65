import { LIMITS } from "../engine/limits";
import type { Entry, Step } from "../history/history";

/** Reshapes a step of one format into the next. `line` is its place in the file. */
type Migration = (step: Step & { readonly aside?: true }, line: number) => Step;

/** In format 1 the conditions that a character arrives with are bare names. */
function withConditionObjects<T>(holder: T): T {
  const { character } = (holder ?? {}) as { character?: { conditions?: string[] } };
  if (!character?.conditions) return holder;
  return { ...holder, character: { ...character, conditions: character.conditions.map((name) => ({ name })) } };
}

const fromFormat1: Migration = (step, line) => {
  const joining = step.events.some((event) => "character" in event);
  if (!joining && !step.aside) return step;
  const args = Object.entries(step.command.args).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.map(withConditionObjects) : value,
  ]);
  return {
    ...step,
    command: { ...step.command, args: Object.fromEntries(args) },
    events: step.events.map(withConditionObjects),
    // Format 1 did not say where an amended step had thrown its dice, so later steps keep clear of every place.
    ...(step.aside && { draw: LIMITS.steps + line }),
  };
};

/** One for each format before the present, oldest first. */
const MIGRATIONS: readonly Migration[] = [fromFormat1];

/** A line as the present format would have it. The file is never changed, so a migration can itself be mended. */
export function migrated(entry: Entry & { readonly format?: number }, line: number): Entry {
  if (!("events" in entry)) return entry;
  return MIGRATIONS.slice((entry.format ?? 1) - 1).reduce<Step>((step, migrate) => migrate(step, line), entry);
}
