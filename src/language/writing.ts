import { type Dice, writeDice } from "../engine/dice";
import { type Fight, find } from "../engine/fight";
import { idsIn } from "../engine/runner";
import type { Command, Fields, Pair, Param, Recruit, Syntax } from "../engine/verb";
import { isPositional } from "./request";
import { quote } from "./words";

/** A command in the language again, with names as they stood in `fight`. */
export function writeCommand(verb: Syntax, fight: Fight, { args, by, force }: Command): string {
  const nameOf = (id: string): string => find(fight, id)?.sheet.name ?? "?";
  const words = Object.entries(verb.params)
    .toSorted(([, a], [, b]) => Number(isPositional(b)) - Number(isPositional(a)))
    .flatMap(([name, param]) => {
      if ((args[name] ?? false) === false) return [];
      if (param.kind === "flag") return [name];
      return [(param.named ? `${name}=` : "") + writeValue(param, args[name], nameOf)];
    });
  return [verb.name, ...words, by && by !== fight.turn && `by=${quote(nameOf(by))}`, force && "force"]
    .filter(Boolean)
    .join(" ");
}

function writeValue({ kind, rest }: Param, value: unknown, nameOf: (id: string) => string): string {
  switch (kind) {
    case "combatant":
      return quote(nameOf(value as string));
    case "combatants":
      return idsIn(value)
        .map((id) => quote(nameOf(id)))
        .join(rest ? " " : ",");
    case "pairs":
      return (value as Pair[]).map(({ who, word }) => quote(`${nameOf(who)}:${word}`)).join(" ");
    case "opposition":
      return typeof value === "number" ? `${value}` : quote(`${nameOf((value as Pair).who)}.${(value as Pair).word}`);
    case "dice":
      return writeDice(value as Dice);
    case "fields":
      return Object.entries(value as Fields)
        .map(([key, text]) => `${quote(key)}=${quote(text)}`)
        .join(" ");
    case "party": {
      const [first] = value as Recruit[];
      return first?.taken ? quote(first.from ?? "") : "";
    }
    case "file":
    case "recruit":
      return (value as Recruit[])
        .map(
          ({ character, ids }) =>
            quote(character.name) + (ids.length > 1 ? ` x${character.countRoll ?? ids.length}` : ""),
        )
        .join(", ");
    case "newcomer":
    case "entry":
      return quote((value as { name: string }).name);
    case "text":
      return String(value);
    default:
      return quote(String(value));
  }
}
