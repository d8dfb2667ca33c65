import { D20 } from "../../engine/dice";
import { has, isEnemy, isUp } from "../../engine/fight";
import { choose, forbidden, type Option, optionsOf, type Refusal, roll } from "../../engine/procedure";
import { nonZero, sum, type Term } from "../../engine/terms";
import { applied } from "../common/conditions";
import { chanceOnD20, faceNeeded } from "../common/natural";
import type { Battle, Fighter } from "./character";
import type { Defence, HairoruProcedure } from "./events";
import { sufferDamage } from "./health";
import { cannotPay, spend } from "./ledger";
import { rollHpDice } from "./rolls";
import { statTerm, termsFor } from "./scores";

const MOST_DEFENCES = 2;
const DODGE_FEET = 15;
const STAT = { dodge: "dex", block: "str" } as const;

function cannotDefend(fight: Battle, who: Fighter): Refusal | undefined {
  const rule = "Defensive reactions";
  if (fight.turn === who.id) return forbidden(rule, `${who.sheet.name} cannot react in their own turn.`);
  if (who.ledger.defences >= MOST_DEFENCES)
    return forbidden(rule, `${who.sheet.name} has already defended twice since their turn.`);
  return cannotPay(fight, who, 1);
}

function blockResult(die: number, margin: number): Defence {
  if (die === 1) return "fumble";
  if (die === 20 || margin === 0) return "parry";
  return margin >= 3 ? "hard block" : margin > 0 ? "easy block" : "caught";
}

/** Gives the target of a hit its chance to react. "caught" and "fumble" let the attack land. */
export function* defend(
  fight: Battle,
  attacker: Fighter,
  who: Fighter,
  attackTotal: number,
): HairoruProcedure<Defence> {
  if (!isUp(who)) return "caught";
  const { name } = who.sheet;
  // Its `defence` is already in the A/C that the attack has beaten.
  const termsOf = (how: keyof typeof STAT): Term[] => termsFor(who, "check", nonZero(statTerm(who, STAT[how])));
  const asking = { owner: attacker, answerer: who };
  const unavailable = cannotDefend(fight, who);
  const held = has(who, "grabbed") ? forbidden("Grabbed", `${name} is held, and cannot dodge.`) : undefined;
  const needs = (how: keyof typeof STAT): number => faceNeeded(attackTotal - sum(termsOf(how)));
  const reaction = (value: keyof typeof STAT): Option => ({
    value,
    unavailable: unavailable ?? (value === "dodge" ? held : undefined),
    chance: chanceOnD20(needs(value)),
    detail: "to stop it, for 1 action",
  });
  const options = [{ value: "none", detail: "take the hit" }, reaction("dodge"), reaction("block")];
  const fallback = isEnemy(who) ? "none" : undefined;
  const how = yield* choose<"none" | keyof typeof STAT>({
    ask: "choice",
    name: "drr",
    ...asking,
    label: `Does ${name} react to ${attacker.sheet.name}'s hit?`,
    options,
    fallback,
  });
  if (how === "none") return "caught";

  yield* spend(fight, who, 1);
  const die = yield* roll({
    ask: "roll",
    name: "save",
    ...asking,
    label: `${name} tries to ${how}`,
    dice: D20,
    needs: needs(how),
  });
  const result =
    how === "block" ? blockResult(die, die + sum(termsOf(how)) - attackTotal) : die >= needs(how) ? "dodged" : "caught";
  yield {
    type: "defended",
    who: who.id,
    how,
    die,
    terms: termsOf(how),
    against: attackTotal,
    result,
  };

  if (result === "dodged") yield { type: "freeMoveGained", who: who.id, feet: DODGE_FEET };
  if (result === "fumble") yield* ["disarmed", "prone"].map((condition) => applied(who, { name: condition }));
  if (result === "parry") {
    const parry = yield* choose({
      ask: "choice",
      name: "parry",
      ...asking,
      label: `${name} parries ${attacker.sheet.name}, and…`,
      options: optionsOf(["disarm", "prone"]),
    });
    yield applied(attacker, { name: parry === "prone" ? "prone" : "disarmed" });
  }
  if (result === "parry" || result === "hard block") {
    const riposte = yield* rollHpDice(who, "riposte", `${name}'s riposte`, 1, attacker);
    yield* sufferDamage(fight, attacker, [...riposte, ...nonZero(statTerm(who, "str"))], who);
  }
  return result;
}
