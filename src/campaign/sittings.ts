import { isDeepStrictEqual } from "node:util";
import { asCharacters } from "../engine/characters";
import { copyOf } from "../engine/copies";
import type { LoggedEvent, Origin } from "../engine/events";
import { byJoining, type Combatant, type Fight, get, isEnemy, type Phase } from "../engine/fight";
import { reduce } from "../engine/reducer";
import type { Character, Condition } from "../engine/sheet";
import type { System } from "../engine/system";
import type { History, Moment } from "../history/history";
import { partsOf } from "./carrying";

type What =
  /** `bodily` says that their health or conditions were part of it, and `hurt` that they took damage, healed or not. */
  | { readonly what: "changed"; readonly was?: Character; readonly bodily: boolean; readonly hurt: boolean }
  | { readonly what: "brought"; readonly taken?: Origin["taken"] }
  | { readonly what: "began" | "ended" | "kept" | "removed" }
  /** They were here before this log counted: it is a copy, or older than campaigns. */
  | { readonly what: "found" };

/** What became of one of the party's side, and the state that it left them in. */
export type Happening = What & { readonly member: string; readonly character: Character; readonly phase: Phase };

/** A stretch of play in one log, with none in any other. A campaign numbers them from 1, and that is its only clock. */
export interface Sitting {
  readonly number: number;
  readonly happenings: readonly Happening[];
}

/** A line of play as far as one step, with the last sitting still open. */
interface Trail {
  readonly closed: readonly Sitting[];
  readonly open: Sitting;
  /** Each one's state when they were last accounted for, and who has been hurt since, even if it has healed. */
  readonly known: ReadonlyMap<string, Character>;
  readonly hurt: ReadonlySet<string>;
}

const START: Trail = { closed: [], open: { number: 0, happenings: [] }, known: new Map(), hurt: new Set() };

/** As they would go to another encounter. Whoever was left prone in a fight that is over has got up since. */
export function characterOf(system: System, fight: Fight, who: Combatant): Character {
  const outlasts = ({ name }: Condition): boolean => fight.phase !== "ended" || !system.endWithFight.includes(name);
  const [character] = asCharacters([{ ...who, conditions: who.conditions.filter(outlasts), surprised: false }]);
  // As a log or a cache would give it back, so that two can be compared.
  return JSON.parse(JSON.stringify(character));
}

export function bringsSomeone(event: LoggedEvent): event is Extract<LoggedEvent, { character: Character }> {
  return (event.type === "joined" || event.type === "refreshed") && Boolean(event.from);
}

function isTurningPoint(event: LoggedEvent): boolean {
  const { type } = event;
  return (
    type === "fightBegan" || type === "fightEnded" || type === "removed" || type === "kept" || bringsSomeone(event)
  );
}

const OWN = ["member", "sheet", "health", "temp", "fate", "away", "hidden"] as const;

/** A quick look, which may say yes of a change that has come to nothing. */
export function hasChanged(former: Combatant | undefined, who: Combatant): boolean {
  return OWN.some((part) => former?.[part] !== who[part]) || !isDeepStrictEqual(former?.conditions, who.conditions);
}

/** Whether a step could make any difference to the party. */
export function concernsParty(before: Fight, after: Fight): boolean {
  const [was = [], is = []] = [before, after].map(({ combatants }) => combatants.filter((one) => !isEnemy(one)));
  return before.phase !== after.phase || was.length !== is.length || is.some((who, at) => hasChanged(was[at], who));
}

/** Reads one log's sittings off any of its lines of play. Each step is looked at once. */
export class Sittings {
  private readonly trails = new WeakMap<Moment, Trail>();
  private readonly whole = new WeakMap<Moment, readonly Sitting[]>();

  constructor(
    private readonly system: System,
    readonly history: History,
    /** Sittings up to this one were played in another log, or before there were campaigns. */
    private readonly inherited: number,
  ) {}

  upTo(head: Moment | undefined): readonly Sitting[] {
    if (!head) return [];
    const sittings = this.whole.get(head) ?? this.close(this.trailTo(head), head).closed;
    this.whole.set(head, sittings);
    return sittings;
  }

  private trailTo(head: Moment): Trail {
    const unread: Moment[] = [];
    let at: Moment | undefined = head;
    for (; at && !this.trails.has(at); at = at.parent) unread.push(at);
    let trail = (at && this.trails.get(at)) ?? START;
    for (const moment of unread.reverse()) {
      trail = this.extend(trail, moment);
      this.trails.set(moment, trail);
    }
    return trail;
  }

  private extend(before: Trail, { step, parent, sitting }: Moment): Trail {
    if (sitting <= this.inherited) return before;
    let trail = before;
    if (sitting !== trail.open.number)
      trail = { ...this.close(trail, parent), open: { number: sitting, happenings: [] } };
    const bringing = step.command.verb === this.system.standard.party.name;
    const fight = bringing || step.events.some(isTurningPoint) ? copyOf(this.history.stateAt(parent)) : undefined;
    if (fight && bringing) trail = this.accounted(trail, fight);
    for (const event of step.events) {
      if (event.type === "damaged" && event.amount > 0 && trail.known.has(event.who) && !trail.hurt.has(event.who))
        trail = { ...trail, hurt: new Set(trail.hurt).add(event.who) };
      if (!fight) continue;
      if (!bringing && isTurningPoint(event)) trail = this.accounted(trail, fight);
      if (!bringing && event.type === "removed")
        trail = this.noted(trail, fight, [get(fight, event.who)], { what: "removed" });
      reduce(this.system, fight, event);
      trail = this.after(trail, fight, event);
    }
    // What `party` does here has been done elsewhere already.
    return fight && bringing ? { ...trail, known: this.statesIn(fight, trail) } : trail;
  }

  private after(trail: Trail, fight: Fight, event: LoggedEvent): Trail {
    if (event.type === "fightBegan") return this.noted(trail, fight, fight.combatants, { what: "began" });
    if (event.type === "fightEnded") return this.noted(trail, fight, fight.combatants, { what: "ended" });
    if (event.type === "kept") return this.noted(trail, fight, [get(fight, event.who)], { what: "kept" });
    if (!bringsSomeone(event)) return trail;
    const brought = this.noted(trail, fight, [get(fight, event.who)], { what: "brought", taken: event.taken });
    return { ...brought, known: this.statesIn(fight, trail) };
  }

  private close(trail: Trail, last: Moment | undefined): Trail {
    const fight = this.history.stateAt(last);
    const { open, closed, ...rest } = this.accounted(trail === START ? this.asFound() : trail, fight);
    return { ...rest, open, closed: [...closed, open] };
  }

  /** As this log came by them. Undoing or amending those steps since is a change like any other. */
  private asFound(): Trail {
    const [, head] = [...this.history.sittings].find(([number]) => number > this.inherited) ?? [0, this.history.head];
    const fight = this.history.stateAt(head);
    const empty = { ...START, open: { number: this.inherited, happenings: [] } };
    return { ...this.noted(empty, fight, fight.combatants, { what: "found" }), known: this.statesIn(fight, START) };
  }

  /** Writes down every change that has not been yet. */
  private accounted(trail: Trail, fight: Fight): Trail {
    const known = this.statesIn(fight, trail);
    const changes = [...known].flatMap(([id, character]): Happening[] => {
      const was = trail.known.get(id);
      const hurt = trail.hurt.has(id);
      if (!hurt && isDeepStrictEqual(was, character)) return [];
      const bodily = hurt || !was || !isDeepStrictEqual(partsOf(was).vitals, partsOf(character).vitals);
      return [{ what: "changed", member: get(fight, id).member, character, phase: fight.phase, was, bodily, hurt }];
    });
    return { ...withMore(trail, changes), known, hurt: START.hurt };
  }

  private noted(trail: Trail, fight: Fight, some: readonly Combatant[], note: What): Trail {
    const happenings = some
      .filter((who) => !isEnemy(who))
      .sort(byJoining)
      .map((who) => ({
        ...note,
        member: who.member,
        character: characterOf(this.system, fight, who),
        phase: fight.phase,
      }));
    return withMore(trail, happenings);
  }

  /** One who has gone over to the enemy is still followed, as they may come back. */
  private statesIn(fight: Fight, { known }: Trail): Map<string, Character> {
    const followed = fight.combatants.filter((who) => !isEnemy(who) || known.has(who.id));
    return new Map(followed.sort(byJoining).map((who) => [who.id, characterOf(this.system, fight, who)]));
  }
}

function withMore(trail: Trail, more: readonly Happening[]): Trail {
  return { ...trail, open: { ...trail.open, happenings: [...trail.open.happenings, ...more] } };
}
