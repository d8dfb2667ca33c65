import { asKnown, nameKnown } from "../app/players";
import { type Combatant, isEnemy, isFighting, isPresent } from "../engine/fight";
import { Problem } from "../engine/problem";
import type { Command, Param, Scene, Verb } from "../engine/verb";
import { printable } from "../engine/words";
import { readNumber } from "../language/numbers";
import type { Acquaintance } from "./acquaintance";
import { type Offer, PASS } from "./protocol";

/** An offer, with the command that it stands for. Nothing else that a phone sends can become one. */
export interface Move {
  readonly offer: Offer;
  readonly verb: Verb;
  readonly args: Command["args"];
  /** The parameter that takes whoever is picked, and those who can be. */
  readonly aim?: { readonly param: string; readonly at: readonly Combatant[] };
}

/** Their game's actions, as the verbs themselves describe them, and passing the turn. */
export function movesFor(known: Acquaintance): Move[] {
  const { system, fight } = known.encounter;
  const scene = { fight: { ...fight, combatants: [...known.seen] }, actor: known.self, args: {} };
  const actions = system.verbs.filter(({ acts, group }) => acts && group === "Actions");
  return [
    ...actions.flatMap((verb) =>
      verb === system.standard.move ? walks(known, verb, scene) : variants(known, verb, scene),
    ),
    { offer: { name: PASS }, verb: system.standard.next, args: {} },
  ];
}

/** One for each weapon, ability or grade. A verb that has no use at all just now is left out. */
function variants(known: Acquaintance, verb: Verb, scene: Scene): Move[] {
  const refusal = verb.unavailable?.(scene.fight, known.self);
  if (refusal && !refusal.rule) return [];
  const title = verb.name.charAt(0).toUpperCase() + verb.name.slice(1);
  const [name, param] = Object.entries(verb.params).find(([, { options }]) => options) ?? [];
  // What is said of each is worked out from the sheet as its player knows it.
  const safe = param?.options?.({ ...scene, actor: asKnown(known.encounter.system, known.self) }) ?? [];
  return (param?.options?.(scene) ?? [undefined]).flatMap((option) => {
    const args = name ? { [name]: option?.value } : {};
    const aim = aimOf(known, verb.params.target, { ...scene, args });
    const offer = {
      name: option ? `${title}: ${option.value}` : title,
      detail: option ? safe.find(({ value }) => value === option.value)?.detail : verb.summary,
      unavailable: (option?.unavailable ?? refusal)?.reason,
      targets: aim?.at.map(nameKnown),
      several: verb.params.target?.kind === "combatants" && !verb.params.target.single?.({ ...scene, args }),
      text: "text" in verb.params,
    };
    return aim?.at.length === 0
      ? []
      : [{ offer: { ...offer, unavailable: offer.unavailable && known.excuse(offer.unavailable) }, verb, args, aim }];
  });
}

function aimOf({ seen, self }: Acquaintance, target: Param | undefined, scene: Scene): Move["aim"] {
  if (!target || (target.optional && !target.prompted?.(scene))) return;
  const suits = (who: Combatant): boolean => target.prefer?.(who, scene) ?? isPresent(who);
  return { param: "target", at: seen.filter((who) => suits(who) || (target.orSelf && who === self)) };
}

/** Once anyone is placed, a move has a heading. */
function walks({ seen, self, encounter }: Acquaintance, verb: Verb, scene: Scene): Move[] {
  const actor = asKnown(encounter.system, self);
  const feet = verb.params.feet?.usual?.({ ...scene, actor }) ?? 0;
  if (feet === 0 || verb.unavailable?.(scene.fight, self)) return [];
  if (seen.every(({ at }) => at === 0)) return [{ offer: { name: "Move", feet }, verb, args: {} }];
  const at = seen.filter((who) => who !== self && (isEnemy(who) ? isFighting(who) : isPresent(who)));
  return Object.entries({ toward: "Move toward", away: "Move away from" }).map(([param, name]) => ({
    offer: { name, feet, targets: at.map(nameKnown) },
    verb,
    args: {},
    aim: { param, at },
  }));
}

/** The whole of a move's arguments, with what the player picked and typed. */
export function argsOf({ offer, verb, args, aim }: Move, names: readonly string[], typed: string): Command["args"] {
  const ids = [...new Set(names)].map((name) => aim?.at.find((who) => nameKnown(who) === name)?.id);
  if (aim && (ids.length === 0 || ids.includes(undefined) || (ids.length > 1 && !offer.several)))
    throw new Problem("Pick one of those who are offered.");
  const text = printable(typed).trim();
  if (offer.text && !text) throw new Problem("Say what you do.");
  return {
    ...args,
    ...(aim && { [aim.param]: offer.several ? ids : ids[0] }),
    ...(offer.feet !== undefined && { feet: readNumber("The feet", text, verb.params.feet?.range) }),
    // They are the player's own words, so the others may hear them.
    ...(offer.text && { text, aloud: true }),
  };
}
