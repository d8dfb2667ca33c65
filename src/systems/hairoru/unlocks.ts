import { forbidden, type Option, type Refusal } from "../../engine/procedure";
import { counted } from "../../engine/words";
import { ATTACK_TYPES, type AttackType, type Fighter, type HairoruSheet, type Move } from "./character";
import { AUTHORS_NAMES, EFFECTS } from "./effects";
import type { HairoruProcedure } from "./events";
import { kindsAddedAt, UNLOCKED_AT } from "./milestones";
import { COST } from "./moves";
import { expOf } from "./scores";

type Kind = Pick<Move, "type" | "level">;

export function kindName({ type, level }: Kind): string {
  return `${type} ${level}`;
}

/** Enemies and allies are whatever the GM writes. */
export function locked(sheet: HairoruSheet, kind: Kind): Refusal | undefined {
  const unlocked = UNLOCKED_AT[kind.type][kind.level - 1] ?? 0;
  if (sheet.side === "party" && expOf(sheet) < unlocked)
    return forbidden(
      "Training",
      `A ${kindName(kind)} unlocks at ${unlocked} EXP, and ${sheet.name} has ${expOf(sheet)}.`,
    );
}

/** However an attack gets on a sheet, by `learn` or by `set`, it must be unlocked, and it settles a pick that it fits. */
export function* vetAttacks(who: Fighter, former: HairoruSheet): HairoruProcedure {
  const unmatched = former.attacks.map(kindName);
  for (const move of who.sheet.attacks) {
    const index = unmatched.indexOf(kindName(move));
    if (index >= 0) {
      unmatched.splice(index, 1);
      continue;
    }
    const refusal = locked(who.sheet, move);
    if (refusal) yield refusal;
    const exp = who.sheet.picks?.find((owed) => kindsAddedAt(owed).includes(kindName(move)));
    if (exp) yield { type: "pickTaken", who: who.id, exp };
  }
}

/** Those that are unlocked, with the best of each type under its own letter. */
export function kindOptions(sheet: HairoruSheet): Option[] {
  const open = ATTACK_TYPES.flatMap((type) => [3, 2, 1].map((level) => ({ type, level }))).filter(
    (kind) => !locked(sheet, kind),
  );
  const best = open.filter(({ type }, index) => type !== open[index - 1]?.type);
  return [...best, ...open.filter((kind) => !best.includes(kind))].map((kind, index) => {
    const owed = sheet.picks?.some((exp) => kindsAddedAt(exp).includes(kindName(kind)));
    return {
      value: kindName(kind),
      key: index < best.length ? kind.type.charAt(0) : `${index - best.length + 1}`,
      detail: counted(COST[kind.type], "action") + (owed ? " · the pick that is owed" : ""),
    };
  });
}

export function effectOptions(type: AttackType): Option[] {
  return Object.entries(EFFECTS[type]).map(([value, does]) => {
    const aliases = Object.keys(AUTHORS_NAMES).filter((name) => AUTHORS_NAMES[name] === value);
    return { value, aliases, detail: does + (aliases[0] ? ` ("${aliases[0]}")` : "") };
  });
}

/** For the editor. */
export function offersFor(sheet: HairoruSheet, list: string, index: number, field: string): Option[] | undefined {
  const move = list === "attacks" ? sheet.attacks[index] : undefined;
  if (!move) return;
  if (field === "effect") return effectOptions(move.type);
  if (field !== "type") return;
  return ATTACK_TYPES.map((type) => ({
    value: type,
    detail: counted(COST[type], "action"),
    unavailable: type === move.type ? undefined : locked(sheet, { ...move, type }),
  }));
}
