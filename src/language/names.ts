import { type Combatant, type Fight, find, isEnemy, isHazard, type Nicknames } from "../engine/fight";
import { matching } from "../engine/matching";
import { splitNumber } from "../engine/numbering";
import { Problem } from "../engine/problem";
import { fold, listed, nearest, suggest } from "../engine/words";

const nameOf = (combatant: Combatant): string => combatant.sheet.name;

/** A fight as a kept command sees it. With `anyone`, a name that nobody has yet is taken on trust, as that one's. */
export interface Cast extends Fight {
  readonly nicknames?: Nicknames;
  readonly anyone?: Combatant;
}

function nicknamed(fight: Cast, typed: string): Combatant[] | undefined {
  const key = typed.trim().toLowerCase();
  if (!fight.nicknames || !Object.hasOwn(fight.nicknames, key)) return;
  const found = fight.nicknames[key]?.flatMap((id) => find(fight, id) ?? []) ?? [];
  if (found.length === 0) throw new Problem(`${typed} is no longer in the encounter.`);
  return found;
}

export function exactly(fight: Cast, typed: string): Combatant | undefined {
  const [nickname] = nicknamed(fight, typed) ?? [];
  if (nickname) return nickname;
  const wanted = fold(typed);
  return fight.combatants.find((one) => fold(nameOf(one)) === wanted);
}

/** An exact name wins, then a prefix. A closing number must match whole: `ban2` is Bandit 2, and never Bandit 20. */
export function candidates(fight: Fight, typed: string): Combatant[] {
  const exact = exactly(fight, typed);
  if (exact) return [exact];
  const [, stem, number] = /^(.*\D)(\d+)$/.exec(fold(typed)) ?? [];
  if (!stem) return matching(typed, fight.combatants, nameOf);
  const numbered = fight.combatants.filter((one) => /(\d+)$/.exec(nameOf(one))?.[1] === number);
  return matching(stem, numbered, (one) => splitNumber(nameOf(one))[0]);
}

export function oneNamed(fight: Cast, typed: string): Combatant {
  const [match, ...others] = candidates(fight, typed);
  if (match && others.length === 0) return match;
  if (match) throw new Problem(`"${typed}" could be ${listed([match, ...others].map(nameOf))}.`);
  if (typed.startsWith("@") && fight.nicknames)
    throw new Problem(
      `${typed} stands for nobody here.${suggest(
        typed,
        Object.keys(fight.nicknames).filter((key) => key.startsWith("@")),
      )}`,
    );
  if (fight.anyone) return fight.anyone;
  const names = fight.combatants.map(nameOf);
  const kin = names.filter((name) => nearest(typed, [splitNumber(name)[0]]));
  throw new Problem(
    `Nobody here is called "${typed}".${kin.length > 0 ? ` Did you mean ${listed(kin)}?` : suggest(typed, names)}`,
  );
}

/** `ban1,ogre`, `bandit*`, `party` or `enemies`. */
export function allNamed(fight: Fight, typed: string): Combatant[] {
  const parts = exactly(fight, typed) ? [typed] : typed.split(",").filter((part) => part.trim());
  if (parts.length === 0) throw new Problem("Name somebody.");
  return [...new Set(parts.flatMap((part) => group(fight, part)))];
}

function group(fight: Cast, typed: string): Combatant[] {
  const several = nicknamed(fight, typed);
  if (several) return several;
  const wanted = fold(typed);
  const belongs = exactly(fight, typed) ? undefined : membership(wanted);
  if (!belongs) return [oneNamed(fight, typed)];
  const members = fight.combatants.filter(belongs);
  if (members.length === 0 && fight.anyone) return [fight.anyone];
  if (members.length === 0) throw new Problem(`Nobody here matches "${typed}".`);
  return members;
}

function membership(wanted: string): ((combatant: Combatant) => boolean) | undefined {
  if (wanted === "party") return (one) => !isEnemy(one);
  if (wanted === "enemies") return (one) => isEnemy(one) && !isHazard(one);
  if (wanted.endsWith("*")) return (one) => fold(nameOf(one)).startsWith(wanted.slice(0, -1));
}
