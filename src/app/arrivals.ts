import { isDeepStrictEqual } from "node:util";
import { differences } from "../campaign/differences";
import { inParty, memberOf } from "../campaign/members";
import { characterOf } from "../campaign/sittings";
import { decide } from "../engine/decision";
import type { Origin } from "../engine/events";
import { byJoining, type Combatant, find, isEnemy } from "../engine/fight";
import { isTaken } from "../engine/numbering";
import { Problem } from "../engine/problem";
import type { Command, News, Recruit } from "../engine/verb";
import type { Moment } from "../history/history";
import type { Arrival } from "../language/context";
import { campaignOf } from "./campaign";
import { findLog } from "./campaigns";
import { Encounter, nextSituation } from "./encounter";
import { newId } from "./ids";

// The ways in which the party, as it now stands, gets into one log.

/** For `party`: the campaign's, or with a name, that encounter's or campaign's. */
export function arrivalsFor(here: Encounter, name: string | undefined, mention: (notice: string) => void): Arrival[] {
  const source = name === undefined ? here : new Encounter(findLog(name));
  if (source.system !== here.system)
    throw new Problem(`"${source.name}" is played under ${source.system.id}, not ${here.system.id}.`);
  const [ours, theirs] = [campaignOf(here), campaignOf(source)];
  ours.lookAgain();
  if (source === here || source.header.camp) {
    const campaign = ours.id === theirs.id ? ours : theirs;
    campaign.doubts(true).forEach(mention);
    const present = campaign.present();
    if (present.length === 0) throw new Problem("There is no party yet. Add characters with side=party.");
    return present.map((one) => ({ ...one, taken: campaign === ours ? undefined : "adopted" }));
  }
  const { fight, system } = source;
  const party = ours.party();
  return fight.combatants
    .filter((who) => !isEnemy(who))
    .sort(byJoining)
    .map((who) => ({
      member: memberOf(party, who.member)?.id ?? who.member,
      character: characterOf(system, fight, who),
      from: source.name,
      taken: theirs.here ? "named" : "adopted",
    }));
}

/** For `start`: those here whom the party now has otherwise. */
export function newsFor(encounter: Encounter, mention: (notice: string) => void): News[] {
  const campaign = campaignOf(encounter);
  if (!campaign.here) return [];
  campaign.lookAgain();
  campaign.doubts().forEach(mention);
  return newsIn(encounter);
}

function newsIn(encounter: Encounter): News[] {
  const { system, fight, history, arrivals } = encounter;
  const campaign = campaignOf(encounter);
  const party = campaign.party();
  const line = arrivals ? [...history.line, history.peek([arrivals.step]) as Moment] : history.line;
  return fight.combatants.flatMap((who): News[] => {
    const member = isEnemy(who) ? undefined : memberOf(party, who.member);
    if (!member || !(inParty(member) || member.left)) return [];
    const here = characterOf(system, fight, who);
    // One who has retired sits it out.
    const character = member.left ? { ...here, status: "away" } : member.character;
    if (isDeepStrictEqual(here, character)) return [];
    const arrivalIn = ({ step }: Moment): Origin | undefined =>
      step.events.filter((event) => "character" in event).findLast((event) => event.who === who.id);
    const moment = line.findLast(arrivalIn);
    const { from, taken } = (moment && arrivalIn(moment)) ?? {};
    if (taken || (member.left && !from)) return [];
    const then = history.stateAt(moment);
    const changed = !isDeepStrictEqual(here, characterOf(system, then, find(then, who.id) ?? who));
    const own = from ? changed && !member.left && "changed" : !member.holds.has(campaign.log ?? "") && "made";
    const found = differences(system, here, character).join(", ");
    return [
      {
        who: who.id,
        member: member.id,
        character,
        from: campaign.placeOf(member),
        differences: found,
        own: own || undefined,
      },
    ];
  });
}

/** A camp always shows the party as it stands, and a fight in play shows what has been done to them elsewhere. */
export function gather(encounter: Encounter): void {
  const { system, history } = encounter;
  encounter.arrivals = undefined;
  const args = campaignOf(encounter).here && comingTo(encounter);
  if (!args || Object.values(args).flat().length === 0) return;
  const command = { verb: system.standard.party.name, args };
  const { value: decision } = decide(nextSituation(encounter), command).next();
  if ("refusal" in decision) throw new Problem(decision.refusal.reason);
  if ("play" in decision)
    encounter.arrivals = {
      step: { id: newId(), parent: history.head?.step.id ?? null, ...decision.play },
      after: decision.after,
    };
}

function comingTo(encounter: Encounter): Command["args"] | undefined {
  const { fight, looksAhead } = encounter;
  if (fight.camp) return comingToCamp(encounter);
  if (fight.phase === "fight")
    return { encounter: fight.combatants.flatMap((who) => (isEnemy(who) ? [] : catchingUp(encounter, who))) };
  if (fight.phase === "ended" || !looksAhead || fight.combatants.every(isEnemy)) return;
  const plain = newsIn(encounter).filter(({ own }) => !own);
  return { encounter: plain.map(({ who, member, character, from }) => ({ ids: [who], member, character, from })) };
}

function comingToCamp(encounter: Encounter): Command["args"] {
  const { system, fight } = encounter;
  const campaign = campaignOf(encounter);
  campaign.doubts(true);
  const present = campaign.present();
  const isHere = ({ member, character }: Arrival): boolean =>
    fight.combatants.some(
      (who) => who.member === member && isDeepStrictEqual(characterOf(system, fight, who), character),
    );
  return {
    encounter: present.filter((one) => !isHere(one)).map((one) => ({ ...one, ids: [one.member] })),
    gone: fight.combatants.filter((who) => !present.some(({ member }) => member === who.member)).map(({ id }) => id),
  };
}

function catchingUp(encounter: Encounter, who: Combatant): Recruit[] {
  const { system, fight } = encounter;
  const campaign = campaignOf(encounter);
  const member = memberOf(campaign.party(), who.member);
  const hold = member?.holds.get(campaign.log ?? "");
  if (!member || !hold || hold.replaces) return [];
  const { name, conditions = [] } = member.character;
  const present = { ...member.character, name: isTaken(fight, name) ? who.sheet.name : name };
  if (differences(system, characterOf(system, fight, who), present).length === 0) return [];
  // What waits on a turn belongs to this fight, so the party knows nothing of it.
  const character = { ...present, conditions: [...conditions, ...who.conditions.filter(({ until }) => until)] };
  return [{ ids: [who.id], member: member.id, character, from: campaign.placeOf(member) }];
}
