import { byJoining, type Combatant, type Fight, feetBetween, isEnemy, isPresent, isUp } from "../engine/fight";
import { letterOf } from "../engine/letters";
import { type Line, type Span, span } from "../engine/text";

/** For a target picker: how far, and what that costs. */
export function distanceNote(
  fight: Fight,
  actor: Combatant | undefined,
  who: Combatant | undefined,
  toll?: string,
): Span | undefined {
  const feet = actor && who && who !== actor ? feetBetween(fight, actor, who) : undefined;
  if (feet === undefined) return;
  return span(`${feet} ft${toll ? `, ${toll}` : ""}`, toll === "out of reach" ? "bad" : toll ? "warn" : "accent");
}

const MOST_LETTERS = 6;

/** Who stands where: `AB 0 ──────── C 48 ─── DE 70 ft`, with the rules as long as the gaps are wide. */
export function lineOfBattle(fight: Fight, width: number): Line {
  const standing = fight.combatants.filter(isPresent).sort(byJoining);
  const places = [...new Set(standing.map(({ at }) => at))].sort((a, b) => a - b);
  const stops = places.map((place): Line => {
    const there = standing.filter(({ at }) => at === place);
    const lettered = there.filter(letterOf).slice(0, MOST_LETTERS);
    return [
      ...lettered.map((who) =>
        span(
          letterOf(who) ?? "",
          who.id === fight.turn ? "picked" : !isUp(who) ? "faint" : isEnemy(who) ? "enemy" : "party",
        ),
      ),
      span(`${there.length > lettered.length ? `+${there.length - lettered.length}` : ""} ${place}`),
    ];
  });
  const spare =
    width - " ft".length - stops.flat().reduce((used, { text }) => used + text.length, 0) - 2 * (stops.length - 1);
  const length = (places.at(-1) ?? 0) - (places[0] ?? 0);
  const rule = (index: number): string =>
    "─".repeat(Math.max(0, Math.floor((spare * ((places[index] ?? 0) - (places[index - 1] ?? 0))) / length)));
  return [
    ...stops.flatMap((stop, index) => (index === 0 ? stop : [span(` ${rule(index)} `, "faint"), ...stop])),
    span(" ft", "faint"),
  ];
}
