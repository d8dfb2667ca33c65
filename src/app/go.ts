import type { OpenQuestion } from "../engine/decision";
import type { LoggedEvent } from "../engine/events";
import { allActing, type Combatant, find, isEnemy, isUp } from "../engine/fight";
import { inShort } from "../engine/groups";
import type { Answer } from "../engine/procedure";
import { seededDie } from "../engine/random";
import { fightAfter } from "../engine/reducer";
import { verbOf } from "../engine/runner";
import type { Intent } from "../engine/tactics";
import type { Command, Pair, Syntax } from "../engine/verb";
import { listed } from "../engine/words";
import { drawAfter } from "../history/history";
import { type Request, requestFor } from "../language/request";
import { Battlefield } from "../simulator/battlefield";
import { choiceOf, MOST_MOVES, moveOf } from "../simulator/choices";
import type { Encounter } from "./encounter";
import { GO } from "./verbs";

/** Turns that are being played by the forecast's tactics, one ordinary command at a time. */
export class Go {
  private readonly round: number;
  private readonly turn: string | null;
  private moves = 0;
  private passed = false;

  /** Without `enemies`, it is the present turn only. */
  constructor(
    private readonly encounter: Encounter,
    private readonly enemies: boolean,
  ) {
    this.round = encounter.fight.round;
    this.turn = encounter.fight.turn;
  }

  /** Undefined when it has gone as far as it should. */
  next(): Request | undefined {
    const { encounter, enemies } = this;
    const { system, fight } = encounter;
    const actor = find(fight, fight.turn);
    // A party that has to skip its turns is not played against for ever.
    const isOver = enemies
      ? (actor && isUp(actor) && !isEnemy(actor)) || fight.round > this.round + 1
      : this.passed || fight.turn !== this.turn;
    if (isOver || GO.unavailable?.(fight, actor)) return;
    const intent = this.moves++ < MOST_MOVES * (fight.sharing.length + 1) ? intentOf(encounter) : undefined;
    if (!intent) [this.moves, this.passed] = [0, true];
    const command = { verb: intent?.verb ?? "next", args: withIds(intent?.args ?? {}) as Command["args"] };
    const verb = verbOf(system, command) as Syntax;
    return requestFor(verb, {
      settled: command.args,
      actor: verb.acts ? intent?.actor.id : undefined,
      deliberate: true,
    });
  }
}

/** The enemies' choices are made for them, and where there is nobody to ask, the players' too. */
export function byTactics({ question, situation, soFar }: OpenQuestion, unattended: boolean): Answer | undefined {
  if (question.ask !== "choice" || question.quiet) return;
  const chooser = question.answerer ?? question.owner;
  if (!unattended && (question.deliberate || !chooser || !isEnemy(chooser))) return;
  const { system, seed, draw, before } = situation;
  const fight = fightAfter(system, before, soFar);
  const field = new Battlefield(fight, seededDie(seed, draw, "go", soFar.length));
  field.events.push(...soFar);
  return choiceOf(system, field, question);
}

/** What the one who is up would do next. It rests on the seed and the step, so it is what `go` then does. */
export function intentOf({ system, header, history, fight }: Encounter): (Intent & { actor: Combatant }) | undefined {
  const field = new Battlefield(fight, seededDie(header.seed, drawAfter(history.head), "go"));
  const lately: LoggedEvent[][] = [];
  for (let at = history.head; at && lately.length < MOST_MOVES; at = at.parent) {
    lately.unshift([...at.step.events]);
    if (at.step.events.some(({ type }) => type === "turnBegan")) break;
  }
  field.events.push(...lately.flat());
  for (const actor of allActing(fight)) {
    const intent = moveOf(system, field, actor);
    if (intent) return { ...intent, actor };
  }
}

function isCombatant(value: unknown): value is Combatant {
  return typeof value === "object" && value !== null && "sheet" in value;
}

function withIds(value: unknown): unknown {
  if (isCombatant(value)) return value.id;
  if (Array.isArray(value)) return value.map(withIds);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withIds(part)]));
}

/** Such as "attack Ada with sword". */
export function describeIntent({ verb, args }: Intent): string {
  const nameOf = (who: unknown): string => (who as Combatant).sheet.name;
  const { name, target = [], with: means, weapon, feet, toward, away, attackers = [], grade } = args;
  const targets = listed([target].flat().map(nameOf), "and");
  const helpers = (attackers as Pair<Combatant>[]).slice(1).map(({ who }) => nameOf(who));
  const parts = [
    verb,
    name ?? weapon ?? grade ?? (feet && `${feet} feet`),
    name && targets ? `on ${targets}` : targets,
    means && `with ${means}`,
    helpers.length > 0 && `with ${inShort(helpers)}`,
    toward && `toward ${nameOf(toward)}`,
    away && `away from ${nameOf(away)}`,
  ];
  return parts.filter(Boolean).join(" ");
}
