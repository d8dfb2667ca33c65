import { beatenSide, type Fight, find, onDeck } from "../../engine/fight";
import { type Line, span } from "../../engine/text";

const press = (key: string, does: string): Line => [span(key, "accent"), span(` ${does}`)];

export const EMPTY_ORDER: readonly Line[] = [
  [span("Nobody is here yet.")],
  press("n", "adds creatures, the party or a new character"),
  press(":", "takes commands, such as add Rat x3 hp=5"),
];

/** What comes next, for the prompt's row while nothing is asked. */
export function adviceOn(fight: Fight): Line {
  if (fight.phase === "setup")
    return fight.combatants.length > 0 ? [span("When everyone is here, "), ...press("space", "starts the fight.")] : [];
  if (fight.phase === "ended")
    return [
      span("It is over. "),
      ...press("Enter", "lists what comes between fights; "),
      ...press("space", "starts one."),
    ];
  const beaten = beatenSide(fight);
  if (beaten)
    return [
      span(beaten === "party" ? "Nobody on the party's side is up. " : "No enemy is up. ", "warn"),
      ...press("e", "ends the fight."),
    ];
  const acting = find(fight, fight.turn)?.sheet.name;
  return [
    span(acting ? `▸ ${acting}'s turn` : "It is nobody's turn", "accent"),
    span(`  On deck: ${onDeck(fight)?.sheet.name}`, "faint"),
  ];
}
