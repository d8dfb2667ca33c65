import { isDeepStrictEqual } from "node:util";
import { isDead, partsOf } from "../campaign/carrying";
import { differences } from "../campaign/differences";
import { inParty, memberOf } from "../campaign/party";
import { characterOf } from "../campaign/sittings";
import { decide } from "../engine/decision";
import type { Origin } from "../engine/events";
import { type Combatant, find, isEnemy } from "../engine/fight";
import { isTaken } from "../engine/numbering";
import { Problem } from "../engine/problem";
import type { Command, News } from "../engine/verb";
import { drawAfter, type Moment } from "../history/history";
import type { Arrival } from "../language/context";
import { campaignOf } from "./campaign";
import { findLog } from "./campaigns";
import { Encounter } from "./encounter";
import { newId } from "./seed";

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
    .sort((a, b) => a.number - b.number)
    .map((who) => ({
      member: memberOf(party, who.member)?.id ?? who.member,
      character: characterOf(system, fight, who),
      from: source.name,
      taken: theirs.here ? "named" : "adopted",
    }));
}

/** For `start`: those here whom the party now has otherwise. */
export function newsFor(encounter: Encounter, mention: (notice: string) => void): News[] {
  const { system, fight, history } = encounter;
  const campaign = campaignOf(encounter);
  if (!campaign.here) return [];
  campaign.lookAgain();
  campaign.doubts().forEach(mention);
  const party = campaign.party();
  return fight.combatants.flatMap((who): News[] => {
    const member = memberOf(party, who.member);
    const here = characterOf(system, fight, who);
    if (!member || isEnemy(who) || !inParty(member) || isDeepStrictEqual(here, member.character)) return [];
    const arrivalIn = ({ step }: Moment): Origin | undefined =>
      step.events.filter((event) => "character" in event).findLast((event) => event.who === who.id);
    const moment = history.line.findLast(arrivalIn);
    const { from, taken } = (moment && arrivalIn(moment)) ?? {};
    if (taken) return [];
    const then = history.stateAt(moment);
    const changed = !isDeepStrictEqual(here, characterOf(system, then, find(then, who.id) ?? who));
    return [
      {
        who: who.id,
        member: member.id,
        character: member.character,
        from: campaign.placeOf(member),
        differences: differences(system, here, member.character).join(", "),
        rival: from ? (changed ? "changed" : undefined) : member.holds.has(campaign.log ?? "") ? undefined : "made",
      },
    ];
  });
}

/** A camp always shows the party as it stands, and a fight in play shows what has been carried to it. */
export function gather(encounter: Encounter): void {
  const { system, header, history } = encounter;
  encounter.arrivals = undefined;
  const { fight } = history;
  if (!campaignOf(encounter).here || !(header.camp || fight.phase === "fight")) return;
  const args = header.camp ? comingToCamp(encounter) : carriedToFight(encounter);
  if (Object.values(args).flat().length === 0) return;
  const command = { verb: system.standard.party.name, args };
  const situation = {
    system,
    seed: header.seed,
    step: history.line.length + 1,
    draw: drawAfter(history.head),
    before: fight,
  };
  const { value: decision } = decide(situation, command).next();
  if ("refusal" in decision) throw new Problem(decision.refusal.reason);
  if ("play" in decision)
    encounter.arrivals = {
      step: { id: newId(), parent: history.head?.step.id ?? null, ...decision.play },
      after: decision.after,
    };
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

function carriedToFight(encounter: Encounter): Command["args"] {
  const { system, fight } = encounter;
  const campaign = campaignOf(encounter);
  const party = campaign.party();
  const carriedTo = (who: Combatant): News[] => {
    const member = memberOf(party, who.member);
    const hold = member?.holds.get(campaign.log ?? "");
    if (!member || !hold || hold.replaces) return [];
    const here = characterOf(system, fight, who);
    const { sheet } = partsOf(member.character);
    const character = {
      ...sheet,
      name: isTaken(fight, sheet.name) ? here.name : sheet.name,
      ...JSON.parse(JSON.stringify(partsOf(isDead(member.character) ? member.character : here).vitals)),
    };
    const found = differences(system, here, character).join(", ");
    return found ? [{ who: who.id, member: member.id, character, from: "", differences: found }] : [];
  };
  return { carried: fight.combatants.flatMap(carriedTo) };
}

/** For a reader, who wants a camp or a fight as a player would find it. */
export function openToRead(name: string): Encounter {
  const encounter = new Encounter(findLog(name));
  gather(encounter);
  return encounter;
}
