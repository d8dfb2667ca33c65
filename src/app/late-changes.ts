import { isDeepStrictEqual } from "node:util";
import { overdraws, partsOf } from "../campaign/carrying";
import { differences } from "../campaign/differences";
import { inParty, type Member, memberOf, namesakeOf, type Party } from "../campaign/members";
import { bringsSomeone, characterOf, concernsParty, hasChanged } from "../campaign/sittings";
import { type Combatant, type Fight, find, isEnemy } from "../engine/fight";
import { Problem } from "../engine/problem";
import type { Character } from "../engine/sheet";
import { listed } from "../engine/words";
import type { Entry } from "../history/history";
import { quote } from "../language/words";
import { campaignOf } from "./campaign";
import type { Encounter } from "./encounter";
import type { Plan } from "./planning";

/** A plan, and what it means for the party beyond this log. */
export interface Weighed {
  readonly plan: Plan;
  /** Other programs should hear of it. */
  readonly moves: boolean;
  /** To those who have been played elsewhere since: what goes to their present state. */
  readonly carried: readonly string[];
  readonly notices: readonly string[];
}

/** One of the party's side, before and after a plan: as they are in this log, and as the party has them. */
interface Case {
  readonly name: string;
  readonly here: readonly [before?: Character, after?: Character];
  readonly member: readonly [before?: Member, after?: Member];
}

/** Gives each plan its place in the campaign, and says what would not go as it seems to here. */
export class LateChanges {
  /** Those whose present state is known to be here, for whom a step needs no second thought. */
  private readonly settled = new Set<string>();
  private toldOfFork = false;

  forget(): void {
    this.settled.clear();
  }

  weigh(encounter: Encounter, plain: Plan): Weighed {
    const { header, history, fight, arrivals } = encounter;
    const campaign = campaignOf(encounter);
    const concerns = concernsParty(fight, plain.after);
    const calm = { plan: plain, moves: false, carried: [], notices: [] };
    if (header.fork && concerns && !this.toldOfFork) {
      this.toldOfFork = true;
      return {
        ...calm,
        notices: [`This fork moves nobody, until another encounter has: party ${quote(encounter.name)}`],
      };
    }
    // A log's first step is always placed, so that whatever is put in before it later has a place too.
    const unplaced = (history.head?.sitting ?? 0) <= (header.inherited ?? 0);
    if (!campaign.here || !(concerns || unplaced || arrivals || plain.kind !== "step")) return calm;

    if (campaign.isStale()) this.forget();
    const plan = { ...plain, entries: placed(encounter, plain, unplaced) };
    const last = plan.entries.at(-1);
    const bringing = plan.kind === "step" && last && "events" in last && last.events.some(bringsSomeone);
    if (bringing || plan.kind !== "step") this.forget();
    const changed =
      bringing || (header.camp && plan.kind === "step")
        ? []
        : changedBy(fight, plan.after).filter(({ id }) => !this.settled.has(id) || !find(plan.after, id));
    if (changed.length === 0) return { ...calm, plan, moves: true };

    const parties = [campaign.party(), campaign.party({ at: history.peek(plan.entries) })] as const;
    const cases = changed.map((who) => caseOf(encounter, plan, parties, who));
    for (const [index, { member }] of cases.entries())
      if (plan.kind === "step" && member.every((one) => one && inParty(one) && one.where === campaign.log))
        this.settled.add(changed[index]?.id ?? "");
    const late = cases.filter((one) => isLate(encounter, one));
    if (plan.kind === "step" && cases.length > 1) late.forEach(refuseOverdraft);
    return {
      plan,
      moves: true,
      carried: late.flatMap((one) => whatIsCarried(encounter, one)),
      notices: [
        ...late.flatMap((one) => whatIsNot(encounter, one)),
        ...comingsAndGoings(encounter, plan, cases, parties[1]),
      ],
    };
  }
}

/** A move needs a sitting only to mark where a log's own play begins. */
function placed(encounter: Encounter, { entries, kind }: Plan, unplaced: boolean): Entry[] {
  const sitting = campaignOf(encounter).nextSitting();
  if (kind === "step" && sitting === encounter.history.head?.sitting) return [...entries];
  return entries.map((entry) =>
    "events" in entry || unplaced ? { ...entry, sitting: entry.sitting ?? sitting } : entry,
  );
}

/** Those of the party's side who come, go or change. */
function changedBy(before: Fight, after: Fight): Combatant[] {
  const [former = [], present = []] = [before, after].map(({ combatants }) =>
    combatants.filter((who) => !isEnemy(who)),
  );
  return [
    ...present.filter((who) => hasChanged(find(before, who.id), who)),
    ...former.filter(({ id }) => !find(after, id)),
  ];
}

function caseOf(
  { system, fight, history }: Encounter,
  plan: Plan,
  parties: readonly [Party, Party],
  who: Combatant,
): Case {
  const inLog = (state: Fight): Character | undefined => {
    const one = find(state, who.id);
    return one && characterOf(system, state, one);
  };
  // A camp is brought up to date before and after each step, which is no part of what is undone.
  const undone = fight.camp && plan.kind === "undo";
  return {
    name: who.sheet.name,
    here: [
      inLog(fight.camp ? history.fight : fight),
      inLog(plan.after) ?? (undone ? inLog(history.stateAt(history.head?.parent)) : undefined),
    ],
    member: [memberOf(parties[0], who.member), memberOf(parties[1], who.member)],
  };
}

/** A fight in play that holds them is shown their present state, so nothing in it is late. */
function isLate(encounter: Encounter, { here: [former], member: [was, is] }: Case): boolean {
  const { log = "" } = campaignOf(encounter);
  if (!former || !was || !is || was.where === log || is.where === log || !inParty(is)) return false;
  return !(encounter.fight.phase === "fight" && was.holds.has(log));
}

/** Or the taker would gain what the giver does not lose. */
function refuseOverdraft({ name, here: [from, to], member: [was] }: Case): void {
  if (was && from && to && overdraws(was.character, from, to))
    throw new Problem(`${name} has been played elsewhere since, and no longer has all of that. Hand it over in camp.`);
}

function since(encounter: Encounter, { name, member: [, is] }: Case): string {
  return `${name} has been played in "${is && campaignOf(encounter).placeOf(is)}" since`;
}

function whatIsCarried(encounter: Encounter, one: Case): string[] {
  const [was, is] = one.member;
  const moved = was && is ? differences(encounter.system, was.character, is.character) : [];
  return moved.length > 0 ? [`${since(encounter, one)}. Carried to the present: ${moved.join(", ")}.`] : [];
}

function whatIsNot(encounter: Encounter, one: Case): string[] {
  const changes = (part: "sheet" | "vitals", [from, to]: Case["here"]): boolean =>
    from !== undefined && to !== undefined && !isDeepStrictEqual(partsOf(from)[part], partsOf(to)[part]);
  const present: Case["here"] = [one.member[0]?.character, one.member[1]?.character];
  const isLost = (part: "sheet" | "vitals"): boolean => changes(part, one.here) && !changes(part, present);
  if (isLost("vitals")) {
    const remedy = encounter.header.camp ? "" : ' The command "party" brings their present state here.';
    return [`${since(encounter, one)}, so health and conditions here are not carried.${remedy}`];
  }
  return isLost("sheet") && !encounter.header.camp ? [`${since(encounter, one)}, and this changes nothing there.`] : [];
}

function comingsAndGoings(encounter: Encounter, { kind }: Plan, cases: readonly Case[], after: Party): string[] {
  if (kind !== "step") return [];
  const those = (test: (one: Case) => unknown): string =>
    listed(
      cases.filter(test).map(({ name }) => name),
      "and",
    );
  const namesakes = those(({ here: [former, now], member: [, is] }) => !former && now && !is && namesakeOf(after, now));
  const leavers = those(
    ({ here: [, now], member: [was, is] }) => !now && was && inParty(was) && is?.left && was.seasoned,
  );
  const outsiders = those(
    ({ here: [, now], member: [was, is] }) =>
      now && (is?.left || (is?.displaced && was?.displaced && encounter.fight.phase !== "fight")),
  );
  return [
    namesakes &&
      `The party already has ${namesakes}. A sheet here takes that place once a fight changes it. The command "party" brings the party's own.`,
    leavers && `No longer in the party: ${leavers}.`,
    outsiders && `This sheet of ${outsiders} is no longer the party's, so the party is not changed.`,
  ].filter(Boolean);
}
