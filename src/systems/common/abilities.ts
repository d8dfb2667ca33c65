import { d } from "../../engine/dice";
import type { Event } from "../../engine/events";
import { type Combatant, type Fight, isEnemy, isHazard, spentOf } from "../../engine/fight";
import { countOf } from "../../engine/inventory";
import { matching } from "../../engine/matching";
import {
  forbidden,
  giveUp,
  impossible,
  type Option,
  orGiveUp,
  type Procedure,
  type Refusal,
  roll,
} from "../../engine/procedure";
import type { Ability } from "../../engine/sheet";
import { type SheetRow, span } from "../../engine/text";
import { type Scene, TARGETS, type Verb, verbMakers } from "../../engine/verb";
import { requestOf, verbIn } from "../../language/kept";
import { cannotAct, isFoe, isFriend, offerToReveal, refuse } from "./actions";
import { closeIn, tollOfClosing } from "./distance";
import { pick } from "./look-up";
import { perform } from "./performing";
import type { Referee } from "./referee";

/** An ability, or an item that does something. */
export interface Usable extends Ability {
  readonly item?: boolean;
  /** Undefined when there is no limit. */
  readonly left: number | undefined;
}

export function usablesOf(who: Combatant): Usable[] {
  const { abilities = [], items } = who.sheet;
  return [
    ...abilities.map((ability) => {
      const uses = ability.uses ?? (ability.recharge && 1);
      return { ...ability, left: uses && Math.max(0, uses - spentOf(who, ability.name)) };
    }),
    ...items.flatMap((item) =>
      item.do && countOf(item) > 0 ? [{ name: item.name, do: item.do, item: true, left: countOf(item) }] : [],
    ),
  ];
}

export function aims(usable: Usable | undefined): boolean {
  return /@target\b/i.test(usable?.do ?? "");
}

function usesLeft({ left, recharge, free }: Usable): string {
  const back = recharge && `back on ${recharge}${recharge < 6 ? "+" : ""}`;
  return [left !== undefined && `${left} left`, back, free && "free"].filter(Boolean).join(", ");
}

/** For a sheet. */
export function abilityRows(who: Combatant): SheetRow[] {
  return usablesOf(who).map((usable, index) => ({
    label: index === 0 ? "Uses" : "",
    value: [
      span(`${usable.name} `),
      span(usesLeft(usable), usable.left === 0 ? "warn" : "strong"),
      span([usable.do, usable.notes].map((text) => (text ? ` · ${text}` : "")).join(""), "faint"),
    ],
  }));
}

export function abilityFacts(who: Combatant): { name: string; left: number | null }[] {
  return usablesOf(who).flatMap(({ name, left = null, item }) => (item ? [] : [{ name, left }]));
}

export function* recharge(who: Combatant): Procedure {
  for (const { name, recharge: needs } of who.sheet.abilities ?? []) {
    if (!needs || spentOf(who, name) === 0) continue;
    const label = `${who.sheet.name}'s ${name}`;
    const die = yield* roll({
      ask: "roll",
      name: "recharge",
      owner: who,
      label,
      dice: d(6),
      needs,
      goal: "to recharge",
    });
    yield { type: "rechargeRolled", who: who.id, name, die, needs };
  }
}

/** `foul breath ada`: as many words as still name something are its name. */
function wordsInName(words: readonly string[], { combatants }: Fight): number {
  const all = combatants.flatMap(usablesOf);
  let length = words.length;
  while (length > 1 && matching(words.slice(0, length).join(" "), all, ({ name }) => name).length === 0) length--;
  return length;
}

export function abilityVerb<C extends Combatant, E extends Event>(game: Referee<C, E>): Verb<C, E> {
  const heals = (usable: Usable | undefined): boolean =>
    verbIn(game.system(), usable?.do) === game.system().standard.heal;
  const spent = (who: C, { name, left, recharge: back }: Usable): Refusal | undefined =>
    left === 0
      ? forbidden(
          "Uses",
          `${who.sheet.name}'s ${name} ${back ? "has yet to recharge" : "has no use left in this fight"}.`,
        )
      : undefined;
  const unpaid = (fight: Fight<C>, who: C, { free }: Usable): Refusal | undefined =>
    free || isHazard(who) ? cannotAct(who) : game.cannotSpend(fight, who);
  const chosen = ({ actor, args }: Scene<C>): Usable | undefined =>
    actor && matching(String(args.name), usablesOf(actor), ({ name }) => name)[0];
  const options = ({ fight, actor }: Scene<C>): Option[] =>
    (actor ? usablesOf(actor) : []).map((usable) => ({
      value: usable.name,
      detail: [usesLeft(usable), usable.do ?? usable.notes].filter(Boolean).join(" · "),
      unavailable: actor && (spent(actor, usable) ?? unpaid(fight, actor, usable)),
    }));
  /** Whoever is handed a potion must be within reach. */
  const needsContact = (usable: Usable | undefined): boolean => usable?.item === true && heals(usable);

  return verbMakers<C, E>().action({
    name: "use",
    group: "Actions",
    summary: "Use an ability, or use up an item",
    key: "l",
    params: {
      name: { kind: "word", ask: "use what?", options, length: wordsInName },
      target: {
        ...TARGETS,
        optional: true,
        prompted: (scene) => aims(chosen(scene)),
        prefer: (who, scene) =>
          heals(chosen(scene)) ? who === scene.actor || isFriend(who, scene) : isFoe(who, scene),
        single: (scene) => needsContact(chosen(scene)),
        toll: (who, scene) =>
          scene.actor && needsContact(chosen(scene))
            ? tollOfClosing(scene.fight, scene.actor, who, game.reach(scene.fight, scene.actor))
            : undefined,
      },
    },
    asks: ["roll", "save", "reveal"],
    delegates: true,
    fix: "roll",
    unavailable: (_, who) =>
      usablesOf(who).length > 0
        ? undefined
        : impossible(
            `${who.sheet.name} has no ability, and no item that does anything. Add one under abilities, on their sheet.`,
          ),
    *play(fight, { name, target }, who) {
      const usable = yield* pick(who, usablesOf(who), name, "ability or usable item");
      const targets = target ?? (aims(usable) && heals(usable) ? [who] : []);
      if (aims(usable) && targets.length === 0) yield* giveUp(`${usable.name} needs a target: use ${name} NAMES`);
      yield* refuse(spent(who, usable), unpaid(fight, who, usable));
      if (needsContact(usable) && targets.length > 1)
        yield forbidden("One dose", `One ${usable.name} heals one. Use another on each.`);
      const { do: command, free, item } = usable;
      const verb = command ? yield* orGiveUp(() => requestOf(game.system(), command).verb) : undefined;
      if (needsContact(usable)) for (const other of targets) yield* closeIn(fight, who, other, game.reach(fight, who));
      if (!verb?.asks?.includes("reveal") && targets.some((other) => isEnemy(other) !== isEnemy(who)))
        yield* offerToReveal(fight, who);
      if (!free && !isHazard(who)) yield* game.spend(fight, who);
      const ids = targets.map(({ id }) => id);
      yield { type: "used", who: who.id, name: usable.name, targets: aims(usable) || !command ? ids : [], item };
      if (item) yield { type: "itemLost", who: who.id, name: usable.name, count: 1 };
      if (!command) return;
      // A blast is rolled once for all, and an attack once for each.
      const together = !aims(usable) || verb?.params.target?.kind === "combatants";
      for (const some of together ? [ids] : ids.map((id) => [id]))
        yield* perform(
          game,
          fight,
          { command, names: { "@self": [who.id], "@target": some }, stock: fight.stock },
          who.id,
        );
    },
  });
}
