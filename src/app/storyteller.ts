import { type GameEvent, type HealthChange, healthAfter, type LoggedEvent } from "../engine/events";
import { beatenSide, type Combatant, conditionOf, type Fight, find, get, isEnemy } from "../engine/fight";
import { inNumber, SMALLEST_GROUP } from "../engine/groups";
import { countOf, describeItem } from "../engine/inventory";
import { paymentIn } from "../engine/payments";
import { fightAfter } from "../engine/reducer";
import type { System } from "../engine/system";
import type { Command, Pair } from "../engine/verb";
import { listed } from "../engine/words";
import { isOpen, looksOf, nameKnown } from "./players";
import type { Sight } from "./sight";

/** The GM hears all. The group hears no secret, but once a fight is over, what their blows came to. The players do not hear that either. */
export type Audience = "gm" | "group" | "players";

export const THE_END = "The fight ended.";

type Attacked = Extract<LoggedEvent, { type: "attacked" }>;

/** For one step, in which a blow is told when its damage is known. */
export class Storyteller {
  private readonly newcomers: string[] = [];
  private readonly blows = new Map<string, Attacked>();
  /** The attacks of a group of enemies, and their damage, which are told together. */
  private volley: Set<LoggedEvent> | undefined;
  /** Part of the step was out of sight, so what the game says next could tell of it. */
  private missed = false;

  constructor(
    private readonly system: System,
    private readonly sight: Sight,
    private readonly audience: Audience,
    private readonly command: Command,
  ) {}

  tell(event: LoggedEvent, fight: Fight): string | undefined {
    if (event.type === "fightEnded")
      return beatenSide(fight) === "party" ? `The party was beaten. ${THE_END}` : THE_END;
    if (event.type === "noted") return this.audience === "gm" ? `Note: ${event.text}` : undefined;
    const who = "who" in event ? (this.sight.seen(event.who, fight) ?? this.captive(event.who, fight)) : undefined;
    if (!who) {
      this.missed ||= "who" in event;
      return;
    }
    const name = this.nameOf(who);
    const open = this.audience === "gm" || !isEnemy(who);
    switch (event.type) {
      case "attacked":
        if (this.volley?.has(event)) return;
        return (
          (!this.volley && this.volleyFrom(event, fight)) ||
          [this.teamwork(event, fight), this.attack(event, name, fight)].filter(Boolean).join(" ")
        );
      case "damaged":
        if (this.volley?.has(event))
          return who.health > 0 && healthAfter(who, event) === 0 ? `${name} went down.` : undefined;
        return this.harm(event, who, fight);
      case "healed":
        return this.healing(event, who, fight);
      case "died":
        return open || this.audience === "group"
          ? `${name} was killed.`
          : who.health > 0
            ? `${name} went down.`
            : undefined;
      case "conditionApplied": {
        const { name: label } = event.condition;
        const known =
          this.audience === "gm" ||
          isOpen(this.system, who, event.condition) ||
          (!event.ruled && this.isTheirDoing(label));
        return known
          ? `${name} ${label === "prone" ? "fell" : /([^e]ed|ing)$/.test(label) ? "was" : "gained"} ${label}.`
          : undefined;
      }
      case "used": {
        const targets = event.targets.flatMap((id) =>
          id === who.id && event.targets.length === 1 ? [] : (this.sight.seen(id, fight) ?? []),
        );
        const on =
          targets.length > 0
            ? ` on ${listed(
                targets.map((one) => (one === who ? "themselves" : this.nameOf(one))),
                "and",
              )}`
            : "";
        // The name of an enemy's ability is the GM's own, unless the players were on the end of it.
        const told = open || (this.audience === "group" && targets.some((one) => !isEnemy(one)));
        return told ? `${name} used ${event.name}${on}.` : undefined;
      }
      case "acted":
        return open && (this.audience !== "players" || this.command.args.aloud) && event.text !== "assists"
          ? `${name}: ${event.text.replace(/[^.!?]$/, "$&.")}`
          : undefined;
      case "itemGained": {
        const gains = this.sight.events.flatMap((other) =>
          other.type === "itemGained" && other.who === who.id ? [other] : [],
        );
        return open && gains[0] === event
          ? `${name} got ${listed(
              gains.map(({ item }) => (countOf(item) > 1 ? describeItem(item) : `the ${item.name}`)),
              "and",
            )}.`
          : undefined;
      }
      case "sheetChanged": {
        const payment = paymentIn(event.summary);
        return !isEnemy(who) && payment?.received ? `${name} got ${payment.what}.` : undefined;
      }
      default:
        return this.system.presentation.recount(event as GameEvent, fight, name, !this.missed);
    }
  }

  /** Those who join a fight are told of together, once they all have their names. */
  arrival(event: LoggedEvent, fight: Fight): string | undefined {
    if (event.type === "joined" && fight.phase === "fight") this.newcomers.push(event.who);
    if (event.type === "joined" || event.type === "placed") return;
    const names = this.newcomers
      .splice(0)
      .flatMap((id) => this.sight.seen(id, fight) ?? [])
      .map((who) => this.nameOf(who));
    return names.length > 0
      ? `${names.length > SMALLEST_GROUP ? inNumber(names) : listed(names, "and")} joined the fight.`
      : undefined;
  }

  /** They get the name that the players know only as they are revealed. */
  appearance(event: LoggedEvent, fight: Fight): string | undefined {
    if (event.type !== "revealed" || fight.phase !== "fight") return;
    const who = this.sight.seen(event.who, fightAfter(this.system, fight, [event]));
    return who && `${this.nameOf(who)} came into view.`;
  }

  /** Or a reader would take them for someone new. */
  renaming(event: LoggedEvent, fight: Fight): string | undefined {
    const who = event.type === "sheetChanged" && event.patch.name ? this.sight.seen(event.who, fight) : undefined;
    return who?.sheet.side === "party" && !who.sheet.alias && "patch" in event
      ? `${who.sheet.name} took the name ${event.patch.name}.`
      : undefined;
  }

  /** After a fight the enemies are the GM's own business, unless it is a player who settles their fate. */
  private captive(id: string, fight: Fight): Combatant | undefined {
    const who = this.audience === "group" && fight.phase === "ended" ? find(fight, id) : undefined;
    const decided = this.sight.events.some(
      (event) => "who" in event && !("patch" in event || "item" in event) && this.sight.seen(event.who, fight),
    );
    return who?.knownAs && !who.hidden && who.health === 0 && decided ? who : undefined;
  }

  /** One of a kind that everybody knows takes an article. */
  private nameOf(who: Combatant): string {
    const name = this.audience === "gm" ? who.sheet.name : nameKnown(who);
    const isKind = isEnemy(who) && this.system.shelves.characters.starters().some((one) => Object(one).name === name);
    return isKind ? `the ${name}` : name;
  }

  /** Once a fight is over, the group hears what the game's own effects did to the enemies. */
  private isTheirDoing(label: string): boolean {
    return this.audience === "group" && Object.hasOwn(this.system.presentation.conditions, label);
  }

  /** For the first attack of several who join in one. */
  private teamwork(first: Attacked, fight: Fight): string | undefined {
    const team = ((this.command.args.attackers ?? []) as Pair[]).flatMap(
      ({ who }) => this.sight.seen(who, fight) ?? [],
    );
    const isFirst = team[0]?.id === first.who && this.sight.seen(first.target, fight);
    return isFirst && team.length > 1
      ? `${listed(
          team.map((who) => this.nameOf(who)),
          "and",
        )} attacked together.`
      : undefined;
  }

  private volleyFrom(first: Attacked, fight: Fight): string | undefined {
    const { events, seen } = this.sight;
    const attackers = new Map(
      (this.command.group ?? [])
        .flatMap((id) => seen(id, fight) ?? [])
        .filter(isEnemy)
        .map((who) => [who.id, who]),
    );
    const isOurs = (id: string): boolean => !isEnemy(seen(id, fight) ?? { sheet: { side: "enemy" } });
    const attacks = events.filter(
      (event): event is Attacked => event.type === "attacked" && attackers.has(event.who) && isOurs(event.target),
    );
    if (attacks.length < SMALLEST_GROUP || attacks[0] !== first) return;
    const wounds = events.filter(
      (event): event is HealthChange => event.type === "damaged" && attackers.has(event.by ?? "") && isOurs(event.who),
    );
    this.volley = new Set([...attacks, ...wounds]);
    const outcomes = [...new Set(attacks.map(({ target }) => target))].map((id) => {
      const name = this.nameOf(get(fight, id));
      const hits = wounds.filter(({ who }) => who === id);
      const total = hits.reduce((sum, { amount }) => sum + amount, 0);
      return hits.length > 0
        ? `${name} was hit ${hits.length > 1 ? `${hits.length} times` : "once"} for ${total}.`
        : `${name} was not hit.`;
    });
    const names = new Set(attacks.map(({ who }) => this.nameOf(attackers.get(who) as Combatant)));
    return [`${inNumber([...names])} attacked.`, ...outcomes].join(" ");
  }

  private attack(event: Attacked, name: string, fight: Fight): string | undefined {
    const target = this.sight.seen(event.target, fight);
    if (!target) return;
    const { events } = this.sight;
    const { attackerOf, escape: wayOut } = this.system.presentation;
    const sequel: LoggedEvent[] = [];
    let attacker: string | undefined = event.who;
    for (let at = events.indexOf(event) + 1; at < events.length; at++) {
      const other = events[at] as LoggedEvent;
      if (other.type === "attacked" && other.who === event.who) break;
      attacker = other.type === "attacked" ? other.who : (attackerOf?.(events as GameEvent[], at) ?? attacker);
      if (attacker === event.who) sequel.push(other);
    }
    if (sequel.some((other) => other.type === "attackLanded" && other.who === event.who)) {
      this.blows.set(event.who, event);
      // A blow that finds its target already fallen does no damage to tell it by.
      const harms = sequel.some((other) => other.type === "damaged" && other.by === event.who);
      return harms || !events.some((other) => other.type === "damaged")
        ? undefined
        : `${name} hit ${this.nameOf(target)} too.`;
    }
    const way = sequel
      .map((other) => "who" in other && other.who === target.id && wayOut(other as GameEvent))
      .find(Boolean);
    return way ? `${this.nameOf(target)} ${way} an attack by ${name}.` : `${name} missed ${this.nameOf(target)}.`;
  }

  private harm(event: HealthChange, who: Combatant, fight: Fight): string | undefined {
    const dealer = event.by === undefined ? undefined : this.sight.seen(event.by, fight);
    const blow = this.blows.get(event.by ?? "");
    const struck = blow?.target === who.id && this.blows.delete(blow.who) ? blow : undefined;
    const name = this.nameOf(who);
    const counted = this.audience !== "players" || !isEnemy(who);
    const health = healthAfter(who, event);
    const look = looksOf({ ...who, health });
    const falls = who.health > 0 && health === 0;
    const changed = !counted && this.sight.looksChange(who, look);
    const effect = falls ? "went down" : changed ? `was ${look}` : undefined;
    if (dealer && dealer !== who && (struck || counted || effect)) {
      const { verb = "hurt", named } = struck ? this.system.presentation.landing(dealer, struck.with) : {};
      const means = named && (this.audience === "gm" || !isEnemy(dealer)) ? ` with ${struck?.with}` : "";
      const result = falls ? ", downing them" : effect && look !== verb ? `, leaving them ${look}` : "";
      return `${this.nameOf(dealer)} ${verb} ${name}${means}${!counted ? "" : event.amount > 0 ? ` for ${event.amount}` : ", to no effect"}${result}.`;
    }
    if (!counted) return effect && `${name} ${effect}.`;
    return event.amount > 0
      ? `${name} took ${event.amount} damage${this.causeOf(event, who)}${effect ? `, and ${effect}` : ""}.`
      : undefined;
  }

  private healing(event: HealthChange, who: Combatant, fight: Fight): string | undefined {
    const health = healthAfter(who, event);
    const name = this.nameOf(who);
    const [, label] = event.terms[0] ?? [];
    if (health === who.health || label === "higher maximum") return;
    const user = this.command.verb === this.system.standard.use.name ? this.command.by : undefined;
    const healer = this.sight.seen(event.by ?? user ?? "", fight);
    if (this.audience !== "gm" && isEnemy(who)) {
      if (!this.sight.looksChange(who, looksOf({ ...who, health }))) return;
      return healer && healer !== who ? `${this.nameOf(healer)} healed ${name}.` : `${name} recovered.`;
    }
    const gain = health - who.health;
    if (label === "from rest") return `${name} rested, and recovered ${gain}.`;
    if (!healer || healer === who) return `${name} recovered ${gain}${this.causeOf(event, who)}.`;
    return `${this.nameOf(healer)} ${who.health === 0 ? `brought ${name} round, with ${gain} health` : `healed ${name} for ${gain}`}.`;
  }

  /** A term's label begins with it, as in "bleed on 1d4". */
  private causeOf({ terms }: HealthChange, who: Combatant): string {
    const cause = terms[0]?.[1].replace(/(^| )on \S+$/, "") ?? "";
    const condition = conditionOf(who, cause);
    const secret =
      condition && this.audience !== "gm" && !isOpen(this.system, who, condition) && !this.isTheirDoing(cause);
    return cause && !secret && !cause.startsWith("(") ? ` from ${cause}` : "";
  }
}
