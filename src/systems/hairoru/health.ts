import { find, isEnemy } from "../../engine/fight";
import { choose } from "../../engine/procedure";
import type { Term } from "../../engine/terms";
import { damaged } from "../common/health";
import type { Battle, Fighter } from "./character";
import type { HairoruProcedure } from "./events";

const FATES = [
  { value: "detain", detail: "Fable +1" },
  { value: "kill", detail: "Fable -1" },
];

export function* sufferDamage(fight: Battle, who: Fighter, terms: Term[], by?: Fighter): HairoruProcedure {
  const wasStanding = who.health > 0;
  yield damaged(who, terms, by);
  const victor = wasStanding && who.health === 0 && isEnemy(who) && !who.fate && find(fight, who.ledger.lastHurtBy);
  if (!victor) return;
  const label = `${who.sheet.name} is down. What does ${victor.sheet.name} do?`;
  const fate = yield* choose({
    ask: "choice",
    name: "fate",
    owner: victor,
    aliases: [`${who.id}.fate`],
    label,
    options: FATES,
  });
  yield { type: fate === "kill" ? "died" : "detained", who: who.id };
  yield {
    type: "fableMoved",
    who: victor.id,
    by: fate === "kill" ? -1 : 1,
    reason: fate === "kill" ? "killing" : "mercy",
  };
}
