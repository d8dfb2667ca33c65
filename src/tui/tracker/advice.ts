import { beatenSide, type Fight, isUp, onDeck } from "../../engine/fight";
import { groupUp, inNumber, namesOf } from "../../engine/groups";
import { type Line, span } from "../../engine/text";

const press = (key: string, does: string): Line => [span(key, "accent"), span(` ${does}`)];

export const EMPTY_ORDER: readonly Line[] = [
  [span("Nobody is here yet.")],
  press("n", "adds creatures, the party or a new character"),
  press(":", "takes commands, such as add Rat x3 hp=5"),
];

export const EMPTY_CAMP: readonly Line[] = [
  [span("The party lives here between fights.")],
  press("n", "makes a new character"),
  press("Enter", "lists every command, such as load for a sheet file"),
];

/** What comes next, for the prompt's row while nothing is asked. `wouldDo` is the first thing that `go` would. */
export function adviceOn(fight: Fight, { wouldDo, hasCamp }: { wouldDo?: string; hasCamp: boolean }): Line {
  if (fight.camp)
    return fight.combatants.length > 0
      ? [
          ...press("r l", "are for everyone, unless "),
          ...press(",", "marks some. "),
          ...press("=", "writes the story so far."),
        ]
      : [];
  if (fight.phase === "setup")
    return fight.combatants.length > 0 ? [span("When everyone is here, "), ...press("space", "starts the fight.")] : [];
  if (fight.phase === "ended")
    return [
      span("It is over. "),
      ...press("=", "shows the loot; "),
      ...(hasCamp ? press("p", "goes to camp; ") : []),
      ...press("b", "goes home."),
    ];
  const beaten = beatenSide(fight);
  if (beaten)
    return [
      span(beaten === "party" ? "Nobody on the party's side is up. " : "No enemy is up. ", "warn"),
      ...press("e", "ends the fight."),
    ];
  const group = groupUp(fight);
  const acting = namesOf(group.some(isUp) ? group.filter(isUp) : group, inNumber);
  const afterThem = fight.combatants.map((who) =>
    who.hadTurn || !group.includes(who) ? who : { ...who, hadTurn: true },
  );
  return [
    span(acting ? `▸ ${acting}'s turn` : "It is nobody's turn", "accent"),
    ...(wouldDo ? [span("  "), ...press("g", `would ${wouldDo}`)] : []),
    span(`  On deck: ${onDeck({ ...fight, combatants: afterThem })?.sheet.name}`, "faint"),
  ];
}
