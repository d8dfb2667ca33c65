import { find } from "../engine/fight";
import type { Given } from "../engine/given";
import { matching } from "../engine/matching";
import { Problem } from "../engine/problem";
import type { Command, Recruit, Syntax } from "../engine/verb";
import { foldKeyword, suggest } from "../engine/words";
import type { Context } from "./context";
import { allNamed, candidates } from "./names";

/** Puts the rolls and choices of a command under the keys that questions look for. */
export function resolveAnswers(
  { system, fight }: Context,
  verb: Syntax,
  answers: [string, string][],
  { args, group }: Command,
  amending: boolean,
): Given[] {
  const known = new Set(system.verbs.flatMap(({ asks = [] }) => asks));
  // A ruling's roll goes under its label.
  const rulings = [...fight.rulings, ...fight.combatants.flatMap(({ conditions }) => conditions)];
  const labels =
    answers.length > 0 ? rulings.filter(({ damage, heal }) => damage || heal).map(({ name }) => foldKeyword(name)) : [];
  const open = verb.delegates || group || fight.cues.length > 0;
  for (const name of [...labels, "cue"]) known.add(name);
  const asks = open ? [...known] : [...(verb.asks ?? []), ...(verb.asks?.includes("recharge") ? labels : [])];
  const given: Given[] = [];
  for (const [typed, value] of answers) {
    const key = typed.replace(/[^.]+$/, (last) => (labels.includes(foldKeyword(last)) ? foldKeyword(last) : last));
    // An amendment may also hold the choices of later steps.
    if (asks.includes(key) || (amending && known.has(key) && !/^\d/.test(value))) {
      given.push({ typed, keys: [key], value });
      continue;
    }
    const name = [...known].filter((ask) => key.endsWith(`.${ask}`)).sort((a, b) => b.length - a.length)[0];
    const whose = name ? key.slice(0, -name.length - 1) : key;
    const found = [...candidates(fight, whose), ...joining(args, whose)];
    const isGroup = /[*,]|^party$|^enemies$/.test(whose);
    if (!name && !isGroup && (found.length === 0 || !asks.includes("roll"))) {
      const keys = [
        ...Object.keys(verb.params).filter((param) => amending || verb.params[param]?.named),
        ...(verb.asks ?? []),
        "by",
      ];
      const names = verb.asks?.includes("roll") ? fight.combatants.map(({ sheet }) => sheet.name) : [];
      throw new Problem(`${verb.name} has no ${key}=.${suggest(key, [...new Set([...keys, ...names])])}`);
    }
    // Copies that joined together can go under the name they share.
    const copies =
      found.length > 0 && found.every(({ id }) => find(fight, id)?.batch === find(fight, found[0]?.id)?.batch);
    const keys = (copies ? found : allNamed(fight, whose)).map(({ id }) => `${id}.${name ?? "roll"}`);
    given.push({ typed, keys, value });
  }
  return given;
}

/** Those whom this very command brings in. */
function joining(args: Command["args"], typed: string): { id: string }[] {
  const recruits = Object.values(args)
    .flat()
    .filter((value): value is Recruit => typeof value === "object" && value !== null && "ids" in value);
  return matching(typed, recruits, ({ character }) => character.name).flatMap(({ ids }) => ids.map((id) => ({ id })));
}
