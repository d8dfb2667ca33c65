import { givenHairoru } from "../../support/table";

/** Kite (level 3, STR 2) is up with 4 actions. Moss follows, and then the Dummy, with A/C 9 and 500 health. */
export function duel(attacks: string, kite = "", dummy = "") {
  return givenHairoru(
    `add Kite side=party level=3 str=2 xtra=1d6 attacks="${attacks}" ${kite}`,
    "add Moss side=party level=2 xtra=1d6",
    `add Dummy hp=500 ${dummy}`,
    "start kite=10 moss=5 dummy=1",
    "patience",
    "next",
    "next",
    "next",
  );
}

export const lost = (fight, name = "Dummy") => fight.get(name).maxHealth - fight.get(name).health;
