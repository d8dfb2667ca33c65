import { isDeepStrictEqual } from "node:util";
import { partsOf } from "../campaign/carrying";
import { differences } from "../campaign/differences";
import { memberOf, namesakeOf } from "../campaign/party";
import { characterOf, concernsParty, hasChanged } from "../campaign/sittings";
import { type Combatant, type Fight, find, isEnemy } from "../engine/fight";
import { listed } from "../engine/words";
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

/** Gives each plan its place in the campaign, and says what would not go as it seems to here. */
export class LateChanges {
  /** Those whose present state is known to be here, for whom a step needs no second thought. */
  private readonly here = new Set<string>();
  private toldOfFork = false;

  forget(): void {
    this.here.clear();
  }

  weigh(encounter: Encounter, plain: Plan): Weighed {
    const { header, history, fight, arrivals } = encounter;
    const campaign = campaignOf(encounter);
    const concerns = concernsParty(fight, plain.after);
    const calm = { plan: plain, moves: false, carried: [], notices: [] };
    if (header.fork && concerns && changedIn(encounter, plain.after).length > 0 && !this.toldOfFork) {
      this.toldOfFork = true;
      return {
        ...calm,
        notices: [`This fork moves nobody, until another encounter has: party ${quote(encounter.name)}`],
      };
    }
    // A log's first step is always placed, so that whatever is put in before it later has a place too.
    const unplaced = (history.head?.sitting ?? 0) <= (header.inherited ?? 0);
    if (!campaign.here || !(concerns || unplaced || arrivals || plain.kind !== "step")) return calm;
    if (campaign.isStale() || plain.kind !== "step") this.forget();
    const sitting = campaign.nextSitting();
    const fresh = sitting !== history.head?.sitting || plain.kind !== "step";
    const entries = plain.entries.map((entry) =>
      "events" in entry && fresh ? { ...entry, sitting: entry.sitting ?? sitting } : entry,
    );
    const plan = { ...plain, entries };
    const bringing = entries.some(
      (entry) => "events" in entry && !entry.aside && entry.events.some((event) => "from" in event && event.from),
    );
    if (bringing) this.forget();
    const doubtful =
      header.camp || bringing ? [] : changedIn(encounter, plan.after).filter(({ id }) => !this.here.has(id));
    return { ...calm, plan, moves: true, ...(doubtful.length > 0 && this.effects(encounter, plan, doubtful)) };
  }

  private effects(
    encounter: Encounter,
    plan: Plan,
    changed: readonly Combatant[],
  ): Pick<Weighed, "carried" | "notices"> {
    const { system, history, fight } = encounter;
    const campaign = campaignOf(encounter);
    const { log = "" } = campaign;
    const [before, after] = [campaign.party(), campaign.party({ at: history.peek(plan.entries) })];
    const [carried, notices, namesakes]: [string[], string[], string[]] = [[], [], []];
    for (const who of changed) {
      const [was, is] = [memberOf(before, who.member), memberOf(after, who.member)];
      const [former, { name }] = [find(fight, who.id), who.sheet];
      if (!former && !is && namesakeOf(after, who.sheet)) namesakes.push(name);
      const successor = is?.displaced && fight.phase !== "fight" && namesakeOf(after, is.character);
      if (successor)
        notices.push(
          `The party's ${name} is now another sheet, last in "${campaign.placeOf(successor)}", which this leaves alone.`,
        );
      else if (was?.where === log && is?.where === log && plan.kind === "step") this.here.add(who.id);
      if (!was || !is || !former || was.where === log || is.where === log) continue;
      if (fight.phase === "fight" && was.holds.has(log)) continue;
      const since = `${name} has been played in "${campaign.placeOf(is)}" since`;
      const [from, to] = [characterOf(system, fight, former), characterOf(system, plan.after, who)];
      const moved = differences(system, was.character, is.character);
      if (moved.length > 0) carried.push(`${since}. Carried to the present: ${moved.join(", ")}.`);
      else if (!isDeepStrictEqual(partsOf(from).sheet, partsOf(to).sheet))
        notices.push(`${since}, and this changes nothing there.`);
      if (
        !isDeepStrictEqual(partsOf(from).vitals, partsOf(to).vitals) &&
        isDeepStrictEqual(partsOf(was.character).vitals, partsOf(is.character).vitals)
      )
        notices.push(`${since}, so health and conditions here are not carried. To go on from the present: party`);
    }
    if (namesakes.length > 0)
      notices.push(
        `The party already has ${listed(namesakes, "and")}. A sheet here takes that place once a fight changes it. For the party's own: party`,
      );
    return { carried, notices };
  }
}

function changedIn({ fight }: Encounter, after: Fight): Combatant[] {
  return after.combatants.filter((who) => {
    const former = !isEnemy(who) && find(fight, who.id);
    return former === undefined || (former && hasChanged(former, who));
  });
}
