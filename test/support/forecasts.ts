import { midpoint } from "../../src/engine/dice";
import { isEnemy } from "../../src/engine/fight";
import { seededDie } from "../../src/engine/random";
import { sum } from "../../src/engine/terms";
import { findingsOf } from "../../src/simulator/findings";
import { Forecast } from "../../src/simulator/forecast";
import { emptyTally } from "../../src/simulator/tally";
import { PUBLISHED } from "../../src/systems/habeltop/edition";
import { noAction } from "../../src/systems/habeltop/ledger";
import { blowsOf } from "../../src/systems/habeltop/matchup";
import { damageOf, movesOf, unusable } from "../../src/systems/hairoru/moves";

/** A whole forecast on this thread. */
export function forecastOf({ system, fight }, runs = 10_000, seed = 1, targeting = "spread") {
  const forecast = new Forecast(system, { fight, runs, seed, targeting });
  const tally = emptyTally(system, fight);
  for (let batch = 0; batch < forecast.batches; batch++) forecast.play(batch, tally);
  return { ...findingsOf(fight, tally), refusals: tally.refusals };
}

const best = (things, worth) => things.reduce((one, other) => (worth(other) > worth(one) ? other : one));

/** The tactics of 0.1.0: the hardest blow there is, always dodging in Habeltop, and never reacting in Hairōru. */
const PLAIN = {
  habeltop(field, actor) {
    if (noAction(field.fight, actor)) return;
    const target = field.targetFor(actor);
    const blows = blowsOf(PUBLISHED, field, actor, target);
    const carried = blows.length > 1 ? blows.slice(0, -1) : blows;
    const { weapon } = best(carried, (blow) => blow.worthOn(target) * (blow.weapon.loaded ? 1 : 0.5));
    return weapon.loaded ? { verb: "attack", args: { target, with: weapon.name } } : { verb: "reload", args: {} };
  },
  hairoru(field, actor) {
    const usable = movesOf(actor).filter((move) => !unusable(field.fight, actor, move));
    if (usable.length === 0) return;
    const move = best(usable, (one) => {
      const { dice, times, bonuses } = damageOf(field.fight, actor, one);
      return midpoint(dice) * times + sum(bonuses);
    });
    return { verb: "attack", args: { target: field.targetFor(actor), with: move.name } };
  },
};

export function withPlainTactics(system, side: "party" | "enemies" | "both") {
  const isPlain = (who) => side === "both" || isEnemy(who) === (side === "enemies");
  const { next, weigh } = system.tactics;
  return {
    ...system,
    tactics: {
      ...system.tactics,
      next: (field, actor) => (isPlain(actor) ? PLAIN[system.id] : next)(field, actor),
      weigh: (field, choice) => (choice.answerer && isPlain(choice.answerer) ? undefined : weigh(field, choice)),
    },
  };
}

/** Sheets and additions to them, drawn from a seed. Nothing added weighs anything, as a load is the rules' own cost. */
export function randomSheets(rules: string, seed: number) {
  const die = seededDie("random fight", rules, seed);
  const oneOf = (things) => things[die(things.length) - 1];
  let made = 0;
  const weapon = () =>
    `w${made++} pocket=yes range=${10 * die(6)} weapon=${oneOf(["small-melee", "medium-melee", "large-melee", "thrown", "basic-ranged", "heavy-ranged", "rapidfire"])}`;
  const attack = () => {
    const [type, effects] = oneOf([
      ["light", []],
      ["light", []],
      ["medium", ["prone", "push", "grab", "dash", "rout", "kick", "disarm"]],
      ["heavy", ["bleed", "sunder", "root"]],
      ["ultra", ["guard", "regen", "xtra", "haste"]],
    ]);
    return `a${made++} type=${type} level=${die(3)} stat=${oneOf(["str", "dex"])}${effects.length > 0 ? ` effect=${oneOf(effects)}` : ""}`;
  };
  const pocket = rules === "habeltop" ? " pocket=yes" : "";
  const item = () =>
    `i${made++}${pocket} count=${die(3)} do=${oneOf(["heal @target 2d4", "heal @self 1d6 temp", "damage @target 1d6", "damage @target 2d6 save=dex vs=15 half"])}`;
  const ability = () =>
    `b${made++} ${oneOf(["uses=1", "recharge=5", "uses=2 free=yes"])} do=${oneOf([
      "damage @target 2d6",
      "attack @target",
      "heal @target 1d8",
      "condition @target burning damage=1d4 turns=2",
      "condition @target stunned skip turns=1",
      "condition @target prone",
      "condition @self enraged attack=3 extra=2",
      "add Mite hp=2",
    ])}`;
  const stats = (least: number, spread: number) =>
    ["str", "dex", "con", "int"].map((stat) => `${stat}=${least + die(spread)}`).join(" ");
  const some = (make) => Array.from({ length: die(3) }, make).join("; ");
  const arms = rules === "habeltop" ? "items" : "attacks";
  const arm = rules === "habeltop" ? weapon : attack;
  return {
    die,
    sheet: () =>
      rules === "habeltop"
        ? `${stats(6, 10)} hp=${8 + die(12)} items="${some(weapon)}"`
        : `${stats(-1, 4)} level=${die(6)} armor=${oneOf(["none", "light", "medium", "heavy"])} style=${oneOf(["melee", "range"])} materials=${oneOf([0, 0, 25])} attacks="${some(attack)}"`,
    more: () => (die(3) > 1 ? `${arms}+="${arm()}"` : `items+="${item()}"`),
    gifts: () => `abilities="${some(ability)}" items+="${item()}" actions=${die(3)}`,
  };
}

export function randomFight(rules: string, seed: number, mirror = false) {
  const drawn = randomSheets(rules, seed);
  const side = () => Array.from({ length: drawn.die(3) }, drawn.sheet);
  const party = side();
  const enemies = mirror ? party : party.map((sheet) => (drawn.die(2) > 1 ? sheet : drawn.sheet()));
  const lines = [
    ...party.map((sheet, index) => `add P${"abc"[index]} side=party ${sheet}`),
    ...enemies.map((sheet, index) => `add E${"abc"[index]} ${sheet}`),
  ];
  return { ...drawn, lines };
}
