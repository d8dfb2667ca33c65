import { isDeepStrictEqual } from "node:util";
import type { Character } from "../engine/fight";
import type { System } from "../engine/system";
import { fold } from "../engine/words";
import { carry, isDead } from "./carrying";
import type { Happening, Sitting } from "./sittings";

// The party is stored nowhere. It is what all of a campaign's logs add up to, so one write is all that any step needs.

/** What one log has to say of the party. */
export interface Account {
  /** The same in every copy of the file. */
  readonly log: string;
  readonly camp: boolean;
  /** The party from before there were campaigns is this log's. */
  readonly founding: boolean;
  readonly sittings: readonly Sitting[];
  /** The number of every sitting that it holds whole, undone or not. */
  readonly numbers: readonly number[];
}

/** A log in which someone's health is still the real one. */
interface Hold {
  /** The sitting in which they came there, or its fight began. */
  readonly since: number;
  readonly begun: boolean;
  /** The GM plays them as they are there, so their first change replaces all that the party had. */
  readonly replaces?: boolean;
}

export interface Member {
  readonly id: string;
  readonly character: Character;
  /** The log that they were last played in. */
  readonly where: string;
  readonly holds: ReadonlyMap<string, Hold>;
  /** They have been in more than the log that made them. */
  readonly travelled?: boolean;
  readonly left?: boolean;
  /** Another sheet of their name has been played since. The two stay apart, and only one is in the party. */
  readonly displaced?: boolean;
  /** A sitting is missing, so the next state that was brought from the party is better than ours. */
  readonly doubted?: boolean;
}

export interface Party {
  readonly members: ReadonlyMap<string, Member>;
  /** For the same character in a log from before there were campaigns. */
  readonly aliases: ReadonlyMap<string, string>;
  /** A sitting is missing, and may have made someone. */
  readonly incomplete?: boolean;
}

const NOBODY: Party = { members: new Map(), aliases: new Map() };

const folded = new WeakMap<Sitting, { before: Party; gap: boolean; after: Party }>();

export function partyFrom(system: System, accounts: readonly Account[]): Party {
  const numbers = new Set([0, ...accounts.flatMap((account) => account.numbers)]);
  // A copy's first sitting has the number of the one that it was copied from, and must follow it.
  const rank = ({ account, sitting }: { account: Account; sitting: Sitting }): number =>
    sitting.happenings[0]?.what === "found" && !account.founding ? 1 : 0;
  const sittings = accounts
    .flatMap((account) => account.sittings.map((sitting) => ({ account, sitting })))
    .sort(
      (a, b) => a.sitting.number - b.sitting.number || rank(a) - rank(b) || (a.account.log < b.account.log ? -1 : 1),
    );
  let party = NOBODY;
  let last = 0;
  for (const { account, sitting } of sittings) {
    let gap = false;
    for (; last < sitting.number; last++) gap ||= !numbers.has(last);
    const known = folded.get(sitting);
    const after =
      known?.before === party && known.gap === gap
        ? known.after
        : new Muster(system, party, gap, account, sitting).call();
    folded.set(sitting, { before: party, gap, after });
    party = after;
  }
  return party;
}

export function memberOf({ members, aliases }: Party, id: string): Member | undefined {
  return members.get(aliases.get(id) ?? id);
}

export function inParty({ left, displaced, character }: Member): boolean {
  return !left && !displaced && character.side !== "enemy";
}

export function namesakeOf({ members }: Party, { name }: Character): Member | undefined {
  return [...members.values()].find((one) => inParty(one) && fold(one.character.name) === fold(name));
}

/** A fight that was begun with them later is the newer news. */
function outranks(one: Hold, other: Hold): boolean {
  return one.begun && one.since > other.since;
}

/** The party as one sitting leaves it. */
class Muster implements Party {
  readonly members: Map<string, Member>;
  readonly aliases: Map<string, string>;
  readonly incomplete: boolean;

  constructor(
    private readonly system: System,
    before: Party,
    gap: boolean,
    private readonly account: Account,
    private readonly sitting: Sitting,
  ) {
    this.members = new Map([...before.members].map(([id, one]) => [id, gap ? { ...one, doubted: true } : one]));
    this.aliases = new Map(before.aliases);
    this.incomplete = gap || before.incomplete === true;
  }

  call(): Party {
    for (const happening of this.sitting.happenings) {
      const member = memberOf(this, happening.member);
      const after = member ? this.follow(member, happening) : this.meet(happening);
      if (!after) continue;
      const rival = inParty(after) && !(member && inParty(member)) && namesakeOf(this, after.character);
      if (rival) this.members.set(rival.id, { ...rival, displaced: true });
      this.members.set(after.id, after);
    }
    return { members: this.members, aliases: this.aliases, incomplete: this.incomplete };
  }

  private hold(begun: boolean, replaces?: boolean): Hold {
    return { since: this.sitting.number, begun, replaces };
  }

  /** As they are here, and nowhere else. */
  private anew(id: string, character: Character, begun: boolean, travelled?: boolean): Member {
    const { log } = this.account;
    return { id, character, where: log, holds: new Map([[log, this.hold(begun)]]), travelled };
  }

  /** One whom the party does not know yet. */
  private meet(happening: Happening): Member | undefined {
    const { what, member: id, character } = happening;
    const { camp, founding } = this.account;
    const begun = "begun" in happening ? happening.begun : what === "began";
    const namesake = namesakeOf(this, character);
    if (what === "removed" || what === "kept") return;
    if (what === "found" && founding) return this.anew(id, character, begun);
    const named = what === "brought" && happening.taken !== undefined;
    // Before there were campaigns, a name was all that a character had from one encounter to the next.
    if (namesake && what === "found" && this.sitting.number === 0) {
      this.aliases.set(id, namesake.id);
      return this.follow(namesake, happening);
    }
    if (what === "found" || (what === "brought" && !named && !this.incomplete)) return;
    const adopted = what === "brought" && happening.taken === "adopted";
    // A sheet that is typed or loaded afresh takes its namesake's place only when it has been played.
    const joins =
      namesake && !isDead(namesake.character)
        ? adopted || (what === "changed" && begun)
        : begun || camp || named || this.joinsAtOnce(character);
    return joins ? this.anew(id, character, begun) : undefined;
  }

  /** An ally in an encounter that is only being prepared has yet to be met, unless the party is being made there. */
  private joinsAtOnce({ side }: Character): boolean {
    const makesOne = (one: Happening): boolean => one.what === "changed" && !one.from && one.character.side === "party";
    return side === "party" || this.sitting.happenings.some(makesOne);
  }

  private follow(member: Member, happening: Happening): Member {
    const { log, camp } = this.account;
    const { character } = happening;
    const held = member.holds.get(log);
    const holding = (hold: Hold): Member => ({
      ...member,
      holds: new Map(member.holds).set(log, hold),
      travelled: member.travelled || log !== member.where,
    });
    const alike = (): boolean => isDeepStrictEqual(member.character, character);
    switch (happening.what) {
      case "changed":
        return this.change(member, happening, camp ? this.hold(false) : held);
      case "found":
        return alike() ? holding(this.hold(false)) : member;
      case "began":
        return holding(this.hold(true, !inParty(member) || (held ? held.replaces : !alike())));
      case "kept":
        return holding(this.hold(true, true));
      case "removed":
        return camp || (held && (character.side === "ally" ? held.begun || !member.travelled : !member.travelled))
          ? { ...member, left: true, holds: new Map() }
          : member;
      case "brought":
        if (happening.taken === "adopted") return this.anew(member.id, character, happening.begun, true);
        if (happening.taken) return holding(this.hold(happening.begun, true));
        return { ...holding(this.hold(happening.begun)), ...(member.doubted && { character, doubted: false }) };
    }
  }

  private change(member: Member, change: Extract<Happening, { what: "changed" }>, held: Hold | undefined): Member {
    const { log } = this.account;
    const { character: to, from, vitals, hurt, begun } = change;
    if (!from || held?.replaces || (held && member.doubted)) return this.anew(member.id, to, begun, member.travelled);
    const character = carry(this.system, member.character, from, to, held !== undefined && vitals);
    if (!held) return { ...member, character };
    const others = [...member.holds].filter(([, other]) => (vitals ? outranks(other, held) : !outranks(held, other)));
    const leads = vitals || held.since >= (member.holds.get(member.where)?.since ?? 0);
    return {
      ...member,
      character,
      displaced: member.displaced && !hurt,
      where: leads ? log : member.where,
      holds: new Map(others).set(log, held),
      travelled: member.travelled || log !== member.where,
    };
  }
}
