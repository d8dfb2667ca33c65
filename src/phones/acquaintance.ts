import type { Encounter } from "../app/encounter";
import { inView, isOpen, nameKnown } from "../app/players";
import type { Combatant } from "../engine/fight";
import { describeEffects } from "../engine/rulings";

export const ASK_THE_GM = "That cannot be done. Ask the GM.";

/** Whom one player knows of, and by what names. */
export class Acquaintance {
  /** In turn order. */
  readonly seen: readonly Combatant[];

  constructor(
    readonly encounter: Encounter,
    readonly self: Combatant,
  ) {
    const shown = new Set(inView(encounter).map(({ id }) => id));
    this.seen = encounter.fight.combatants.filter((who) => shown.has(who.id) || who === self);
  }

  nameOf(id: string): string {
    const who = this.seen.find((one) => one.id === id);
    return who ? nameKnown(who) : "someone";
  }

  /** Why a rule refuses them, unless its numbers could give away what a secret condition does. */
  excuse(reason: string): string {
    const { system } = this.encounter;
    const isAffected = this.self.conditions.some((one) => !isOpen(system, this.self, one) && describeEffects(one));
    return isAffected && /feet/.test(reason) ? ASK_THE_GM : this.retell(reason);
  }

  /** A sentence of the rules, with the GM's names for everyone changed to the player's. */
  retell(text: string): string {
    const named = this.encounter.fight.combatants
      .filter(({ sheet }) => text.includes(sheet.name))
      .sort((a, b) => b.sheet.name.length - a.sheet.name.length);
    if (named.length === 0) return text;
    const names = named.map(({ sheet }) => sheet.name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
    const pattern = new RegExp(`(?<![\\p{L}\\d])(?:${names.join("|")})(?![\\p{L}\\d])`, "gu");
    return text.replace(pattern, (name) => this.nameOf(named.find(({ sheet }) => sheet.name === name)?.id ?? ""));
  }
}
