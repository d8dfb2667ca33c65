import { Box } from "ink";
import { type ReactElement, useLayoutEffect, useReducer } from "react";
import type { Encounter } from "../../app/encounter";
import type { Follower } from "../../app/follower";
import { type PlayersRow, type PlayersView, playersView } from "../../app/players";
import {
  bunched,
  census,
  type Entry,
  includes,
  placeOf,
  progressOf,
  rowsOf,
  titleOf,
  upAndNext,
} from "../../app/players-rows";
import { playersStory } from "../../app/story";
import { joined, type Line, type Span, span, type Tone } from "../../engine/text";
import { passageLines } from "../board/log-panel";
import { BADGE_GAP, healthBar } from "../components/combatant-row";
import { TextPanel } from "../components/panel";
import { bindKeys } from "../keymap";
import { clamp, moreNote, PANEL_INSET, type Size, scrollFor } from "../layout";
import { Prompt } from "../screen/prompt";
import { type Body, Screen, useScreenStore } from "../screen/screen";
import { useTerminal } from "../terminal/context";
import { padded, widthOf } from "../typesetting";

const TONES: Readonly<Partial<Record<PlayersRow["state"], Tone>>> = {
  unhurt: "good",
  hurt: "warn",
  bloodied: "bad",
  down: "faint",
};

/** The players' screen. It draws only from the players' view, and so has nothing to give away. */
export function Watch({ follower }: { follower: Follower }): ReactElement {
  const screen = useScreenStore();
  const { quit } = useTerminal();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => follower.subscribe(redraw), [follower]);
  const { encounter, lost } = follower;
  const view = encounter && playersView(encounter);
  const { name = "Fray" } = view ?? {};
  const { turn, next } = view ? upAndNext(view) : {};

  const progress = progressOf(view);
  const advice = lost
    ? [span("The encounter cannot be read just now.", "warn")]
    : [span(turn ? `▸ ${turn} is up` : "", "accent"), span(next ? `${turn ? "    " : ""}${next} is next` : "")];
  const body: Body = (room) =>
    encounter && view ? (
      <PlayersBoard {...room} encounter={encounter} view={view} />
    ) : (
      <TextPanel {...room} title="Players' screen" rows={[[span("Waiting for the GM to start a fight.")]]} />
    );
  return (
    <Screen store={screen} title={{ left: [span(name, "strong")], right: [span(progress, "accent")] }} body={body}>
      <Prompt idle label={advice} keys={bindKeys("Watch", { quit })} />
    </Screen>
  );
}

function PlayersBoard({
  width,
  height,
  encounter,
  view,
}: Size & { encounter: Encounter; view: PlayersView }): ReactElement {
  const entries = bunched(view.rows);
  const marks = upAndNext(view);
  const names = clamp(Math.max(...entries.map((entry) => widthOf(titleOf(entry)))), 8, 28) + 2;
  // With room to spare, rows stand apart to be read from across the table.
  const spaced = entries.length * 2 + 10 <= height;
  const top = clamp(entries.length * (spaced ? 2 : 1) + (spaced ? 3 : 2), 3, height - 5);
  // In a crowd the party stays in view, with as many others as fit from the one who is up.
  const others = entries.filter((entry) => rowsOf(entry)[0]?.enemy);
  const free = Math.max(1, top - 2 - (entries.length - others.length));
  const first = scrollFor(
    others.length,
    free,
    others.findIndex((entry) => includes(entry, view.turn)),
  );
  const unseen = new Set(others.filter((_, index) => index < first || index >= first + free));
  const rows = entries
    .filter((entry) => !unseen.has(entry))
    .flatMap((entry) => [
      ...(spaced ? [[]] : []),
      rowLine(marks, entry, names, width >= 110 ? 30 : width >= 90 ? 16 : 8),
    ]);
  return (
    <Box flexDirection="column">
      <TextPanel width={width} height={top} title="Turn order" rows={rows} foot={moreNote(0, unseen.size)} />
      <TextPanel
        width={width}
        height={height - top}
        title="So far"
        rows={recentLines(encounter, width - PANEL_INSET, height - top - 2)}
      />
    </Box>
  );
}

function rowLine({ turn, next }: ReturnType<typeof upAndNext>, entry: Entry, names: number, bar: number): Line {
  const isUp = titleOf(entry) === turn;
  const place = placeOf(rowsOf(entry));
  return [
    isUp ? span("▸ UP  ", "accent") : span(titleOf(entry) === next ? " next " : "      ", "faint"),
    ...padded([span(titleOf(entry), isUp ? "picked" : rowsOf(entry)[0]?.enemy ? "enemy" : "party")], names),
    ...joined([...standingOf(entry, bar), ...(place ? [span(place, "faint")] : [])], BADGE_GAP),
  ];
}

function standingOf(entry: Entry, bar: number): (Span | Line)[] {
  if ("members" in entry) return census(entry).map(([fact, count]) => span(`${count} ${fact}`, TONES[fact] ?? "warn"));
  const { state, health, badges = [], conditions } = entry;
  const borne = conditions.map((condition) => span(condition, "warn"));
  if (!health) return [span(state, TONES[state]), ...borne];
  return [
    [...healthBar(health[0], health[1], bar), span(` ${health[0]}/${health[1]}`)],
    ...(state === "up" ? [] : [span(state.toUpperCase(), "bad")]),
    ...borne,
    ...badges.map(({ text, tone }) => span(text.trim(), tone)),
  ];
}

function recentLines(encounter: Encounter, width: number, count: number): Line[] {
  const lines: Line[] = [];
  for (const passage of playersStory(encounter)) if (lines.unshift(...passageLines(passage, width)) >= count) break;
  return lines.slice(-count);
}
