import { isDeepStrictEqual } from "node:util";
import type { Phase } from "../engine/fight";
import type { Character } from "../engine/sheet";
import type { System } from "../engine/system";
import { carry, isDead } from "./carrying";
import { type Hold, inParty, type Member, memberOf, namesakeOf, type Party } from "./members";
import type { Happening, Sitting } from "./sittings";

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

type Change = Extract<Happening, { what: "changed" }>;

/** A fight that was begun with them later is the newer news. */
function outranks(one: Hold, other: Hold): boolean {
  return one.phase !== "setup" && one.since > other.since;
}

/** Whether a log keeps its hold when the character is changed in another. */
function survives(hold: Hold, changedIn: Hold, bodily: boolean): boolean {
  if (outranks(changedIn, hold)) return false;
  // A fight in play is shown what was done in camp meanwhile, and its wounds go on counting.
  return !bodily || hold.phase === "fight" || outranks(hold, changedIn);
}

/** The party as one sitting leaves it. */
export class Muster implements Party {
  readonly members: Map<string, Member>;
  readonly aliases: Map<string, string>;
  readonly incomplete: boolean;
  private readonly first: boolean;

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
    this.first = before.members.size === 0;
  }

  call(): Party {
    for (const happening of this.sitting.happenings) {
      this.recognise(happening);
      const member = memberOf(this, happening.member);
      const after = member
        ? this.follow(member, happening)
        : this.joins(happening) && this.madeHere(happening.member, happening);
      if (!after) continue;
      const namesake = inParty(after) && !(member && inParty(member)) && namesakeOf(this, after.character);
      if (namesake) this.members.set(namesake.id, { ...namesake, displaced: true });
      this.members.set(after.id, after);
    }
    return { members: this.members, aliases: this.aliases, incomplete: this.incomplete };
  }

  /** Before there were campaigns, a name was all that a character had from one encounter to the next. */
  private recognise({ what, member, character }: Happening): void {
    const isOld = what === "found" && this.sitting.number === 0 && !this.account.founding;
    const namesake = isOld && !memberOf(this, member) && namesakeOf(this, character);
    if (namesake) this.aliases.set(member, namesake.id);
  }

  /** For one whom the party does not know yet. */
  private joins(happening: Happening): boolean {
    const { what, character, phase } = happening;
    if (what === "found") return this.account.founding;
    if (what === "removed" || what === "kept" || what === "ended") return false;
    const taken = what === "brought" && happening.taken;
    if (what === "brought" && !taken && !this.incomplete) return false;
    // A sheet that is typed or loaded afresh takes its namesake's place only when it has been played.
    const namesake = namesakeOf(this, character);
    if (namesake && !isDead(namesake.character))
      return taken === "adopted" || (what === "changed" && phase !== "setup");
    // An ally whose fight has not begun has yet to be met, unless the party is only now being made.
    const withFirst = this.first && this.sitting.happenings.some((one) => one.character.side === "party");
    return character.side === "party" || phase === "fight" || this.account.camp || Boolean(taken) || withFirst;
  }

  private holdHere(phase: Phase, replaces?: Character): Hold {
    return { since: this.sitting.number, phase, replaces };
  }

  /** As they are here, and nowhere else. */
  private madeHere(
    id: string,
    { character, phase }: Pick<Happening, "character" | "phase">,
    seasoned = phase !== "setup",
  ): Member {
    const { log } = this.account;
    return { id, character, where: log, holds: new Map([[log, this.holdHere(phase)]]), seasoned };
  }

  private withHold(member: Member, hold: Hold): Member {
    const { log } = this.account;
    const seasoned = member.seasoned || log !== member.where || hold.phase !== "setup";
    return { ...member, holds: new Map(member.holds).set(log, hold), seasoned };
  }

  private follow(member: Member, happening: Happening): Member {
    const { log, camp } = this.account;
    const { character, phase } = happening;
    const hold = member.holds.get(log);
    const isAlike = (): boolean => isDeepStrictEqual(member.character, character);
    switch (happening.what) {
      case "changed":
        return this.change(member, happening, camp ? this.holdHere(phase) : hold);
      case "found":
        return isAlike() && phase === "setup" ? this.withHold(member, this.holdHere(phase)) : member;
      case "began": {
        if (member.left) return member;
        const differs = member.displaced || !(hold || isAlike());
        return this.withHold(member, this.holdHere(phase, hold?.replaces ?? (differs ? member.character : undefined)));
      }
      case "ended":
        return hold ? this.withHold(member, { ...hold, phase }) : member;
      case "kept":
        return this.withHold(member, this.holdHere(phase, member.character));
      case "removed": {
        const leaves = camp || (hold && (!member.seasoned || (character.side === "ally" && hold.phase !== "setup")));
        return leaves ? { ...member, left: true, holds: new Map() } : member;
      }
      case "brought": {
        if (happening.taken === "adopted") return this.madeHere(member.id, happening, true);
        if (happening.taken) return this.withHold(member, this.holdHere(phase, member.character));
        if (member.left) return member;
        const renewed = hold?.phase === "fight" ? { ...hold, replaces: undefined } : this.holdHere(phase);
        return { ...this.withHold(member, renewed), ...(member.doubted && { character, doubted: false }) };
      }
    }
  }

  private change(member: Member, change: Change, hold: Hold | undefined): Member {
    const { character: is, was, bodily, hurt, phase } = change;
    if (!was || (hold && member.doubted)) return this.madeHere(member.id, change, member.seasoned);
    if (!hold) return { ...member, character: carry(this.system, member.character, was, is, false) };
    // What has reached the party since the GM chose this sheet is not replaced with the rest.
    if (hold.replaces)
      return this.madeHere(
        member.id,
        { character: carry(this.system, is, hold.replaces, member.character, false), phase },
        true,
      );
    const holds = new Map([...member.holds].filter(([, other]) => survives(other, hold, bodily)));
    const leads = bodily || hold.since >= (member.holds.get(member.where)?.since ?? 0);
    return {
      ...this.withHold({ ...member, holds }, hold),
      character: carry(this.system, member.character, was, is, bodily),
      displaced: member.displaced && !hurt,
      where: leads ? this.account.log : member.where,
    };
  }
}
