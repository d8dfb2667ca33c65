import type { Encounter } from "../app/encounter";
import { inView, nameKnown } from "../app/players";
import type { Combatant } from "../engine/fight";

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
