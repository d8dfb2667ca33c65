import { fieldNamed, ownName } from "../../engine/forms";
import type { Form } from "../../engine/system";
import { foldKeyword } from "../../engine/words";
import { isRecord } from "../../systems/sheets/tidy";

// What people write in a stat block that has a field of its own.

type Entry = Readonly<Record<string, unknown>>;

/** `tell` hears of each reading that was a choice, in words that a list of names can follow. */
export function asMeant(form: Form, entry: unknown, tell: (reading: string) => void): unknown {
  if (!isRecord(entry)) return entry;
  const filled = Object.fromEntries(
    Object.entries(entry).filter(([key, value]) => !fieldNamed(form, key) || (value !== null && value !== "")),
  );
  return withMarksInName(form, withHealth(form, filled, tell), tell);
}

function keysFor(form: Form, entry: Entry, ...fields: string[]): string[] {
  return Object.keys(entry).filter((key) => fields.includes(ownName(form, key) ?? ""));
}

/** "5/30" is both figures, and a Health with nothing to measure it against is the maximum. */
function withHealth(form: Form, entry: Entry, tell: (reading: string) => void): Entry {
  const [key, another] = keysFor(form, entry, "hp", "health");
  if (!key || another) return entry;
  const { [key]: value, ...others } = entry;
  const [, health, hp] = /^\s*(\d+)\s*(?:\/|of)\s*(\d+)\s*$/.exec(String(value)) ?? [];
  if (hp) return { ...others, hp, health };
  const stats = [entry, ...keysFor(form, entry, "stats").map((group) => Object(entry[group]))];
  if (
    foldKeyword(key) !== "health" ||
    !(Number(value) > 0) ||
    stats.some((some) => keysFor(form, some, "con").length > 0)
  )
    return entry;
  tell("with no hp or CON beside it, health is taken for the maximum of");
  return { ...others, hp: value };
}

/** "Imp x3", "Wraith (hidden)", or hidden as a condition. A sheet that Fray wrote has a group of stats, and means its name. */
function withMarksInName(form: Form, entry: Entry, tell: (reading: string) => void): Entry {
  const [key = ""] = keysFor(form, entry, "name");
  const written = entry[key];
  if (typeof written !== "string" || !fieldNamed(form, "hidden") || keysFor(form, entry, "stats").length > 0)
    return entry;
  const plain = keysFor(form, entry, "hidden").length > 0 ? written : written.replace(/\s*[([]hidden[)\]]/i, "");
  const [, name = plain, count] =
    (keysFor(form, entry, "count").length === 0 && /^(.*\S)\s+\(?[x×](\d+)\)?$/i.exec(plain)) || [];
  const borne = keysFor(form, entry, "conditions").some((list) =>
    /(^|[,;])\s*hidden\s*([,;]|$)/i.test(String(entry[list])),
  );
  const hidden = plain !== written || (borne && keysFor(form, entry, "hidden").length === 0);
  if (count) tell("the number in the name is taken for a count of");
  else if (/^\d+x? \D+s$/i.test(plain) && keysFor(form, entry, "count").length === 0)
    tell("with no count, one combatant is made of");
  if (hidden) tell("kept off the players' screen:");
  return { ...entry, [key]: name, ...(count && { count }), ...(hidden && { hidden }) };
}
