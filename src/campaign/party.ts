import type { System } from "../engine/system";
import type { Party } from "./members";
import { type Account, Muster } from "./muster";
import type { Sitting } from "./sittings";

// The party is stored nowhere. It is what all of a campaign's logs add up to, so one write is all that any step needs.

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
