import { faces, totalWhen } from "../../engine/dice";
import { meanOf } from "../../engine/odds";
import type { TacticalView } from "../../engine/tactics";
import { sum } from "../../engine/terms";
import { chanceToHit } from "./attack";
import { measured } from "./attack-verb";
import type { Fighter } from "./character";
import type { Edition } from "./edition";
import { scoresOf } from "./stats";
import { damageBonus, packsFor, type Weapon, weaponsOf } from "./weapons";

/** One weapon against one target, as tactics weigh it. */
export class WeaponOdds {
  readonly most: number;
  private readonly byHealth: number[] = [];

  constructor(
    readonly weapon: Weapon,
    readonly chance: number,
    private readonly bonus: number,
  ) {
    this.most = totalWhen(weapon.damage.dice, faces(weapon.damage.dice)[1]) + bonus;
  }

  /** Of a hit. What goes past 0 is wasted. */
  damageTo({ health, temp }: Fighter): number {
    const room = Math.max(0, Math.min(health + temp, this.most));
    this.byHealth[room] ??= meanOf(this.weapon.damage.dice, this.bonus, room);
    return this.byHealth[room];
  }

  worthOn(target: Fighter): number {
    return this.chance * this.damageTo(target);
  }
}

/** With each weapon that is loaded, or can be. */
export function blowsOf(
  edition: Edition,
  field: TacticalView<Fighter>,
  attacker: Fighter,
  target: Fighter,
): readonly WeaponOdds[] {
  return field.recall(attacker, target, () =>
    weaponsOf(attacker.sheet)
      .filter((weapon) => weapon.loaded || packsFor(attacker, weapon) !== 0)
      .map((weapon) => {
        const chance = chanceToHit(measured({ edition, fight: field.fight, attacker, target, weapon }));
        return new WeaponOdds(weapon, chance, sum(damageBonus(attacker, weapon)) - scoresOf(target.sheet).armor);
      }),
  );
}
