import { find, isEnemy, isHazard, isUp, statusOf } from "../../engine/fight";
import { choose, forbidden, giveUp } from "../../engine/procedure";
import type { Term } from "../../engine/terms";
import { TARGETS, type Verb } from "../../engine/verb";
import { listed } from "../../engine/words";
import { damaged } from "../common/health";
import type { Battle, Fighter } from "./character";
import { type HairoruEvent, type HairoruProcedure, verb } from "./events";

const FATES = [
  { value: "detain", detail: "Fable +1", gloss: "Fable +1" },
  { value: "kill", detail: "Fable -1", gloss: "Fable -1" },
];
const UNDECIDED = { value: "leave", detail: "it was not their doing" };

function playerWhoIsUp(fight: Battle): Fighter | undefined {
  const acting = find(fight, fight.turn);
  return acting && !isEnemy(acting) ? acting : undefined;
}

export function* sufferDamage(fight: Battle, who: Fighter, terms: Term[], by?: Fighter): HairoruProcedure {
  const wasStanding = who.health > 0;
  yield damaged(who, terms, by);
  if (!wasStanding || who.health > 0 || !isEnemy(who) || isHazard(who) || who.fate) return;
  const victor = find(fight, who.ledger.lastHurtBy);
  // Damage that is nobody's, on a player's turn, is most likely theirs.
  const owner = victor ?? (by ? undefined : playerWhoIsUp(fight));
  if (!owner) return;
  const fate = yield* choose({
    ask: "choice",
    name: "fate",
    owner,
    aliases: [`${who.id}.fate`],
    forAll: true,
    label: `${who.sheet.name} is down. What does ${owner.sheet.name} do?`,
    ...(victor ? { options: FATES } : { options: [...FATES, UNDECIDED], fallback: UNDECIDED.value, deliberate: true }),
  });
  if (fate !== UNDECIDED.value) yield* settle(who, fate, owner);
}

function* settle(who: Fighter, fate: string, decider: Fighter | undefined): HairoruProcedure {
  yield { type: fate === "kill" ? "died" : "detained", who: who.id };
  if (!decider || isEnemy(decider) || !isEnemy(who)) return;
  yield {
    type: "fableMoved",
    who: decider.id,
    ...(fate === "kill" ? { by: -1, reason: "killing" } : { by: 1, reason: "mercy" }),
  };
}

/** Whoever's choice it is, for an enemy who lies there: by default the player who is up. */
function* deciderOn(fight: Battle, who: Fighter): HairoruProcedure<Fighter | undefined> {
  if (who.health > 0 || !isEnemy(who)) return;
  const players = fight.combatants.filter((one) => !isEnemy(one) && isUp(one));
  const usual = playerWhoIsUp(fight);
  const name = yield* choose({
    ask: "choice",
    name: "decides",
    owner: who,
    label: `Who decides ${who.sheet.name}'s fate?`,
    options: [...players.map(({ sheet }) => ({ value: sheet.name })), { value: "nobody", detail: "no Fable moves" }],
    fallback: usual && players.includes(usual) ? usual.sheet.name : "nobody",
    suggested: (usual && players.includes(usual) ? usual : players[0])?.sheet.name,
    deliberate: true,
  });
  return players.find(({ sheet }) => sheet.name === name);
}

export function* slay(fight: Battle, who: Fighter, by?: Fighter): HairoruProcedure {
  yield* settle(who, "kill", by ?? (yield* deciderOn(fight, who)));
}

/** Those who fell to nobody's blow are still to be decided on. */
export function* settleTheFallen(fight: Battle): HairoruProcedure {
  const fallen = fight.combatants.filter(
    (who) => isEnemy(who) && !isHazard(who) && !who.hidden && statusOf(who) === "downed",
  );
  const [first] = fallen;
  if (!first || !fight.combatants.some((who) => !isEnemy(who) && isUp(who))) return;
  const label = `What becomes of ${listed(
    fallen.map(({ sheet }) => sheet.name),
    "and",
    3,
  )}?`;
  const options = [...FATES, { ...UNDECIDED, detail: "they lie there" }];
  const fate = yield* choose({
    ask: "choice",
    name: "fate",
    label,
    options,
    fallback: UNDECIDED.value,
    deliberate: true,
  });
  if (fate === UNDECIDED.value) return;
  const decider = yield* deciderOn(fight, first);
  for (const who of fallen) yield* settle(who, fate, decider);
}

export const detainVerb: Verb<Fighter, HairoruEvent> = verb({
  name: "detain",
  group: "Health",
  summary: "Take a downed enemy alive; by=NAME says who decides",
  params: { target: { ...TARGETS, prefer: (who) => isEnemy(who) && statusOf(who) === "downed" } },
  asks: ["decides"],
  credits: true,
  *play(fight, { target }, by) {
    const downed = target.filter((who) => statusOf(who) === "downed");
    const captives = downed.length > 0 ? downed : target.filter(({ fate }) => !fate);
    if (downed.length === 0) {
      const reason = `${target[0]?.sheet.name} is ${statusOf(target[0] as Fighter)}, not downed.`;
      if (captives.length === 0) yield* giveUp(reason);
      yield forbidden("Kill or detain", reason);
    }
    for (const who of captives) yield* settle(who, "detain", by ?? (yield* deciderOn(fight, who)));
  },
});
