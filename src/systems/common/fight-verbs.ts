import type { Event } from "../../engine/events";
import { beatenSide, type Combatant, type Fight, find, isFighting } from "../../engine/fight";
import { groupUp } from "../../engine/groups";
import { forbidden, giveUp, impossible, type Procedure, type Refusal } from "../../engine/procedure";
import { FLAG, type News, TARGETS, type Verb, verbMakers } from "../../engine/verb";
import { refuse } from "./actions";
import { clearWhere } from "./conditions";
import { spoilsRemark } from "./loot-verbs";
import { hearNews } from "./party-verb";
import type { Referee } from "./referee";
import { beginFight, passTurn, shareTurn, turnAsks, whySkipped } from "./turns";

function notFighting(fight: Fight): Refusal | undefined {
  if (fight.phase !== "fight") return impossible("No fight is on. Begin one with start.");
}

function fighting(fight: Fight): Refusal | undefined {
  if (fight.camp)
    return impossible("This is the camp. A fight needs an encounter: n on the home screen, or fray new NAME.");
  if (fight.phase === "fight") return impossible("The fight has already started.");
}

function nobodyUp(fight: Fight): Refusal | undefined {
  if (!fight.combatants.some(isFighting)) return impossible("Nobody is up. Add or heal someone first.");
}

export function betweenFights(fight: Fight): Refusal | undefined {
  if (fight.phase === "fight") return forbidden("Between fights", "That takes time: end the fight first.");
}

function* surprise(targets: Combatant[]): Procedure {
  for (const who of targets) yield { type: "surprised", who: who.id };
}

export function fightVerbs<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
): Record<"start" | "surprise" | "next" | "order" | "end", Verb<C, E>> {
  const { verb } = verbMakers<C, E>();
  return {
    start: verb({
      name: "start",
      group: "Fight",
      summary: "Roll for turn order and begin round 1",
      params: { surprised: { ...TARGETS, named: true, optional: true } },
      asks: ["roll", "sheet", ...turnAsks(game)],
      unkept: "it is for the GM to begin a fight",
      hearsNews: true,
      doubt: ({ fight }) =>
        fight.phase === "ended" && beatenSide(fight) ? "This fight is over. Start it again all the same?" : undefined,
      unavailable: (fight, _, args) => fighting(fight) ?? (args?.news ? undefined : nobodyUp(fight)),
      *play(fight, { surprised = [], news = [] }: { surprised?: C[]; news?: News[] }) {
        yield* hearNews(fight, news);
        yield* refuse(nobodyUp(fight));
        yield* surprise(surprised);
        yield* beginFight(game, fight);
      },
    }),
    surprise: verb({
      name: "surprise",
      group: "Fight",
      summary: "Mark who will lose their turn in round 1",
      params: { target: TARGETS },
      unavailable: fighting,
      play: (_, { target }) => surprise(target),
    }),
    next: verb({
      name: "next",
      group: "Fight",
      summary: "Pass the turn on; with group, past all the copies that are up",
      params: { group: FLAG },
      asks: turnAsks(game),
      unkept: "a turn could then pass for ever",
      unavailable: (fight) => notFighting(fight) ?? nobodyUp(fight),
      keep: ({ turn, round }) => ({ to: turn, round }),
      *play(fight, kept: { group?: boolean; to?: string; round?: number }) {
        if (kept.to === fight.turn && kept.round === fight.round) return;
        if (kept.group) yield* shareTurn(game, fight, new Set(groupUp(fight)));
        const recipient = find(fight, kept.to);
        yield* passTurn(game, fight, recipient && !whySkipped(game, recipient) ? recipient : undefined);
      },
    }),
    order: verb({
      name: "order",
      group: "Fight",
      summary: "Put these in this order among the places they hold",
      params: { target: { ...TARGETS, rest: true, hint: "NAME NAME…", ask: "in which order?" } },
      *play(fight, { target }) {
        const [first, ...others] = target;
        if (!first || others.length === 0) return yield* giveUp("Name at least two to put in order.");
        const apart = others.find((other) => fight.phase === "fight" && game.mayTradePlaces?.(first, other) === false);
        if (apart) yield forbidden("Turn order", `${first.sheet.name} and ${apart.sheet.name} are in different bands.`);
        yield { type: "reordered", order: target.map((one) => one.id) };
      },
    }),
    end: verb({
      name: "end",
      group: "Fight",
      summary: "End the fight and show its summary",
      params: {},
      unavailable: notFighting,
      remark: (after) => spoilsRemark(game.purses, after),
      doubt: ({ fight }) => (beatenSide(fight) ? undefined : "Both sides still have someone up. End the fight?"),
      asks: game.slayAsks && ["fate", ...game.slayAsks],
      *play(fight) {
        if (game.beforeEnd) yield* game.beforeEnd(fight);
        yield { type: "fightEnded" };
        yield* clearWhere(fight, ({ name, turns, until }) =>
          Boolean(turns || until || game.endWithFight.includes(name)),
        );
      },
    }),
  };
}
