import { chanceOnD20, type Test, tuned } from "../../engine/d20";
import { has, hasTurn, isEnemy, isFighting } from "../../engine/fight";
import { choose, forbidden, type Option, optionsOf, type Refusal } from "../../engine/procedure";
import { nonZero } from "../../engine/terms";
import { applied } from "../common/conditions";
import type { Battle, Fighter } from "./character";
import type { Defence, HairoruProcedure } from "./events";
import { sufferDamage } from "./health";
import { cannotPay, spend } from "./ledger";
import { rollHpDice, testOf, throwD20, totalOf } from "./rolls";
import { statTerm, termsFor } from "./scores";

const MOST_DEFENCES = 2;
const DODGE_FEET = 15;
const STOP_ASKING = { value: "stop asking", detail: "take it, and never react: nor do its copies" } as const;
const STAT = { dodge: "dex", block: "str" } as const;

/** Its detail is worked out only if it is read, which a forecast never does. */
class TakingIt implements Option {
  readonly value = "none";
  readonly gloss = "take the hit";

  constructor(private readonly stakes: () => string) {}

  get detail(): string {
    return `${this.gloss}: ${this.stakes()}`;
  }
}

function cannotDefend(fight: Battle, who: Fighter): Refusal | undefined {
  const rule = "Defensive reactions";
  if (hasTurn(fight, who.id)) return forbidden(rule, `${who.sheet.name} cannot react in their own turn.`);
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
  stakes: () => string,
): HairoruProcedure<Defence> {
  if (!isFighting(who)) return "caught";
  const { name } = who.sheet;
  // Its `defence` is already in the A/C that the attack has beaten.
  const testFor = (how: keyof typeof STAT): Test =>
    testOf(who, how, termsFor(who, "checks", nonZero(statTerm(who, STAT[how]))), {
      against: attackTotal,
      naturals: true,
    });
  const asking = { owner: attacker, answerer: who };
  const unavailable = cannotDefend(fight, who);
  const held = has(who, "grabbed") ? forbidden("Grabbed", `${name} is held, and cannot dodge.`) : undefined;
  const reaction = (value: keyof typeof STAT): Option => ({
    value,
    unavailable: unavailable ?? (value === "dodge" ? held : undefined),
    chance: chanceOnD20(tuned(testFor(value)).needs ?? 0),
    detail: "to stop it, for 1 action",
    gloss: "roll to stop it, for 1 action",
  });
  const options = [
    new TakingIt(stakes),
    reaction("dodge"),
    reaction("block"),
    ...(isEnemy(who) && !unavailable ? [STOP_ASKING] : []),
  ];
  const fallback = isEnemy(who) ? "none" : undefined;
  const how = yield* choose<"none" | typeof STOP_ASKING.value | keyof typeof STAT>({
    ask: "choice",
    name: "drr",
    ...asking,
    label: `Does ${name} react to ${attacker.sheet.name}'s hit?`,
    options,
    fallback,
    forAll: true,
    quiet: isEnemy(who) && who.sheet.reacts === false,
  });
  if (how === STOP_ASKING.value) {
    for (const { id, batch } of fight.combatants)
      if (batch === who.batch) yield { type: "sheetChanged", who: id, patch: { reacts: false }, summary: "reacts=no" };
  }
  if (how === "none" || how === STOP_ASKING.value) return "caught";

  yield* spend(fight, who, 1);
  const [thrown, passed] = yield* throwD20(testFor(how), { name: "save", ...asking, label: `${name} tries to ${how}` });
  const result =
    how === "block" ? blockResult(thrown.die, totalOf(thrown) - attackTotal) : passed ? "dodged" : "caught";
  yield { type: "defended", who: who.id, how, ...thrown, against: attackTotal, result };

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
