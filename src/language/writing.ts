import { type Dice, writeDice } from "../engine/dice";
import { type Fight, find } from "../engine/fight";
import { idsIn } from "../engine/runner";
import { type Command, type Fields, type Pair, type Param, type Recruit, type Syntax, TARGETS } from "../engine/verb";
import { groupName } from "./names";
import { isPositional } from "./request";
import { quote } from "./words";

/** A command in the language again, with names as they stood in `fight`. */
export function writeCommand(verb: Syntax, fight: Fight, { args, by, group, force }: Command): string {
  const words = Object.entries(verb.params)
    .toSorted(([, a], [, b]) => Number(isPositional(b)) - Number(isPositional(a)))
    .flatMap(([name, param]) => {
      if ((args[name] ?? false) === false) return [];
      if (param.kind === "flag") return [name];
      return [(param.named ? `${name}=` : "") + writeValue(param, args[name], fight)];
    });
  const doers = group ?? (by !== fight.turn && by);
  return [verb.name, ...words, doers && `by=${writeValue(TARGETS, doers, fight)}`, force && "force"]
    .filter(Boolean)
    .join(" ");
}

function writeValue({ kind, rest }: Param, value: unknown, fight: Fight): string {
  const nameOf = (id: string): string => find(fight, id)?.sheet.name ?? "?";
  switch (kind) {
    case "combatant":
    case "combatants": {
      const short = groupName(fight, idsIn(value));
      return (short ? [short] : idsIn(value).map(nameOf)).map(quote).join(rest ? " " : ",");
    }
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
