import type { Fight } from "./fight";
import { type Condition, type Effects, type Measure, STAT_LABEL, STATS, type Stat } from "./sheet";
import { counted, foldKeyword, signed } from "./words";

export const MEASURES: readonly Measure[] = ["attack", "defence", "checks", "extra", "speed", ...STATS];

const WORDS: Partial<Record<Measure, string>> = { attack: "to attack", extra: "damage on a hit", speed: "feet" };

/** Those that a condition has, and nothing else of it. */
export function effectsOf(condition: Effects): Effects {
  const fields = [...MEASURES, "damage", "heal", "skip", "public"] as const;
  return Object.fromEntries(fields.flatMap((field) => (condition[field] ? [[field, condition[field]]] : [])));
}

export function describeEffects(effects: Effects): string {
  const parts = [
    ...MEASURES.map(
      (measure) =>
        effects[measure] && `${signed(effects[measure])} ${WORDS[measure] ?? STAT_LABEL[measure as Stat] ?? measure}`,
    ),
    effects.damage && `${effects.damage} damage a turn`,
    effects.heal && `heals ${effects.heal} a turn`,
    effects.skip && "loses turns",
    effects.public && "players see it",
  ];
  return parts.filter(Boolean).join(", ");
}

export function describeRuling(ruling: Condition): string {
  return [describeEffects(ruling), ruling.turns && counted(ruling.turns, "turn")].filter(Boolean).join(", ");
}

export function rulingFor({ rulings }: Fight, label: string): Condition | undefined {
  return rulings.find(({ name }) => foldKeyword(name) === foldKeyword(label));
}

/** A label that never had an effect is remembered too, to be offered again. */
export function remember(fight: Fight, { name, turns, ...rest }: Condition): void {
  const former = rulingFor(fight, name);
  fight.rulings = [
    { name, ...(turns && { turns }), ...effectsOf(rest) },
    ...fight.rulings.filter((one) => one !== former),
  ];
}
