import type { Die } from "../engine/dice";
import type { LoggedEvent } from "../engine/events";
import {
  type Combatant,
  type Fight,
  feetBetween,
  find,
  isEnemy,
  isFighting,
  isHazard,
  statusOf,
} from "../engine/fight";
import type { TacticalView } from "../engine/tactics";
import { Likenesses } from "./likenesses";

export type Targeting = "spread" | "focused";

/** A side's health is judged by this many of it. */
const SAMPLE = 8;

interface Side {
  readonly up: Combatant[];
  readonly seen: Combatant[];
  readonly fallen: Combatant[];
  weakest?: Combatant;
}

/** Follows a fight event by event, so that tactics never have to search it. */
export class Battlefield implements TacticalView {
  readonly events: LoggedEvent[] = [];
  /** All who have been at 0 health, whether or not they got up again. */
  readonly felled: Combatant[] = [];
  /** Hidden ones who have given themselves away. */
  private readonly exposed: Combatant[] = [];
  private party: Side = { up: [], seen: [], fallen: [] };
  private enemies: Side = { up: [], seen: [], fallen: [] };

  constructor(
    readonly fight: Fight,
    readonly die: Die,
    private readonly targeting: Targeting = "spread",
    private readonly likenesses: Likenesses = new Likenesses(),
  ) {
    this.muster();
  }

  get beaten(): "party" | "enemies" | undefined {
    return this.party.up.length === 0 ? "party" : this.enemies.up.length === 0 ? "enemies" : undefined;
  }

  saw(event: LoggedEvent): void {
    switch (event.type) {
      case "damaged":
      case "healed":
      case "died":
        this.follow(find(this.fight, event.who) as Combatant, event.type === "damaged");
        break;
      case "attacked":
      case "used": {
        const who = find(this.fight, event.who);
        if (!who?.hidden || this.exposed.includes(who)) break;
        this.exposed.push(who);
        this.follow(who, false);
        break;
      }
      case "hid":
      case "revealed":
      case "joined":
      case "removed":
      case "left":
      case "returned":
      case "sheetChanged":
        this.muster();
        break;
      case "turnEnded":
        // A game has its own ways of settling the fate of the fallen.
        for (const { fallen } of [this.party, this.enemies]) while (fallen.at(-1)?.fate) fallen.pop();
    }
  }

  foesOf(who: Combatant): readonly Combatant[] {
    const { up, seen } = isEnemy(who) ? this.party : this.enemies;
    return seen.length > 0 ? seen : up;
  }

  friendsOf(who: Combatant): readonly Combatant[] {
    return this.sideOf(who).up;
  }

  fallenOf(who: Combatant): readonly Combatant[] {
    return this.sideOf(who).fallen;
  }

  targetFor(who: Combatant): Combatant {
    const foes = isEnemy(who) ? this.party : this.enemies;
    const up = this.foesOf(who);
    if (up.length === 1) return up[0] as Combatant;
    if (this.targeting === "spread") return up[this.die(up.length) - 1] as Combatant;
    foes.weakest ??= up.reduce((weakest, other) => (other.health < weakest.health ? other : weakest));
    return foes.weakest;
  }

  priceOfHealth(who: Combatant): number {
    return Math.min(2, Math.max(0.5, healthOf(this.foesOf(who)) / healthOf(this.friendsOf(who))));
  }

  recall<T>(one: Combatant, other: Combatant, work: () => T): T {
    return this.likenesses.recall(one, other, feetBetween(this.fight, one, other), work);
  }

  private sideOf(who: Combatant): Side {
    return isEnemy(who) ? this.enemies : this.party;
  }

  private isSeen(who: Combatant): boolean {
    return !who.hidden || this.exposed.includes(who);
  }

  private muster(): void {
    this.party = { up: [], seen: [], fallen: [] };
    this.enemies = { up: [], seen: [], fallen: [] };
    for (const who of this.fight.combatants) this.enrol(who);
  }

  private enrol(who: Combatant): void {
    const { up, seen, fallen } = this.sideOf(who);
    if (isFighting(who)) up.push(who);
    if (isFighting(who) && this.isSeen(who)) seen.push(who);
    if (statusOf(who) === "downed" && !isHazard(who)) fallen.push(who);
    if (who.health === 0 && !isEnemy(who) && !this.felled.includes(who)) this.felled.push(who);
  }

  private follow(who: Combatant, hurt: boolean): void {
    const side = this.sideOf(who);
    if (hurt && who.health > 0) {
      if (side.weakest && who.health < side.weakest.health && isFighting(who) && this.isSeen(who)) side.weakest = who;
      return;
    }
    side.weakest = undefined;
    for (const list of [side.up, side.seen, side.fallen]) {
      const place = list.indexOf(who);
      if (place >= 0) list.splice(place, 1);
    }
    this.enrol(who);
  }
}

function healthOf(side: readonly Combatant[]): number {
  const counted = Math.min(SAMPLE, side.length);
  let total = 0;
  for (let place = 0; place < counted; place++) total += (side[place] as Combatant).health;
  return counted === 0 ? 1 : (total * side.length) / counted;
}
