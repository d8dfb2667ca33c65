import { type Combatant, type Fight, find, isEnemy, isHazard, type Nicknames } from "../engine/fight";
import { namesOf, SMALLEST_GROUP } from "../engine/groups";
import { withLetter } from "../engine/letters";
import { named, tailsOf } from "../engine/matching";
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

/** An exact name wins, then a prefix, and then that of a later word. A row's letter is as good as a prefix. */
export function candidates(fight: Fight, typed: string): Combatant[] {
  const exact = exactly(fight, typed);
  if (exact) return [exact];
  const row = /^\.?[A-Z]$/.test(typed) ? withLetter(fight, typed) : undefined;
  return [...new Set([...(row ? [row] : []), ...named(typed, fight.combatants, nameOf)])];
}

/** For where only one will do. `taker` is what takes the name. */
export function onlyNamed(fight: Cast, typed: string, taker: string): Combatant {
  if (!namesSeveral(fight, typed)) return oneNamed(fight, typed);
  const [only, ...others] = allNamed(fight, typed) as [Combatant, ...Combatant[]];
  if (others.length === 0) return only;
  throw new Problem(`${taker} takes one name, and "${typed}" is ${namesOf([only, ...others])}.`);
}

/** Whether it is written as a list or a group's name, however many that comes to now. */
export function namesSeveral(fight: Cast, typed: string): boolean {
  if (exactly(fight, typed)) return (nicknamed(fight, typed)?.length ?? 0) > 1;
  return typed.includes(",") || membership(fight, typed) !== undefined;
}

function oneNamed(fight: Cast, typed: string): Combatant {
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

/** `ban1,ogre`, `bandit*`, `bandits`, `party` or `enemies`. */
export function allNamed(fight: Fight, typed: string): Combatant[] {
  const parts = exactly(fight, typed) ? [typed] : typed.split(",").filter((part) => part.trim());
  if (parts.length === 0) throw new Problem("Name somebody.");
  return [...new Set(parts.flatMap((part) => group(fight, part)))];
}

function group(fight: Cast, typed: string): Combatant[] {
  const several = nicknamed(fight, typed);
  if (several) return several;
  const belongs = exactly(fight, typed) ? undefined : membership(fight, typed);
  if (!belongs) return [oneNamed(fight, typed)];
  const members = fight.combatants.filter(belongs);
  if (members.length === 0 && fight.anyone) return [fight.anyone];
  if (members.length === 0) throw new Problem(`Nobody here matches "${typed}".`);
  return members;
}

function membership(fight: Fight, typed: string): ((combatant: Combatant) => boolean) | undefined {
  const wanted = fold(typed);
  if (wanted === "party") return (one) => !isEnemy(one);
  if (wanted === "enemies") return (one) => isEnemy(one) && !isHazard(one);
  const starts = wanted.endsWith("*") && wanted.slice(0, -1);
  if (starts !== false) {
    const begins = (one: Combatant): boolean => fold(nameOf(one)).startsWith(starts);
    return fight.combatants.some(begins)
      ? begins
      : (one) => tailsOf(nameOf(one)).some((tail) => tail.startsWith(starts));
  }
  if (!/(s|men)$/.test(wanted)) return;
  const isOfKind = (one: Combatant): boolean => pluralsOf(fold(splitNumber(nameOf(one))[0])).includes(wanted);
  return fight.combatants.some(isOfKind) && candidates(fight, typed).length === 0 ? isOfKind : undefined;
}

function pluralsOf(kind: string): string[] {
  return [`${kind}s`, `${kind}es`, kind.replace(/fe?$/, "ves"), kind.replace(/y$/, "ies"), kind.replace(/man$/, "men")];
}

/** The shortest way to name just these, if they are all of one kind. */
export function groupName(fight: Fight, ids: readonly string[]): string | undefined {
  const first = find(fight, ids[0]);
  const pattern = first && ids.length >= SMALLEST_GROUP && `${splitNumber(nameOf(first))[0]}*`;
  const members = pattern ? fight.combatants.filter(membership(fight, pattern) ?? (() => false)) : [];
  return pattern && members.map(({ id }) => id).join() === ids.join() ? pattern : undefined;
}
