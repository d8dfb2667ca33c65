import { Box } from "ink";
import { type ReactElement, useLayoutEffect, useReducer } from "react";
import type { Encounter } from "../../app/encounter";
import type { Follower } from "../../app/follower";
import { type PlayersRow, type PlayersView, playersStory, playersView } from "../../app/players";
import { type Line, span, type Tone } from "../../engine/text";
import { passageLines } from "../board/log-panel";
import { healthBar } from "../components/combatant-row";
import { TextPanel } from "../components/panel";
import { bindKeys } from "../keymap";
import { clamp, PANEL_INSET, type Size } from "../layout";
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
  const { name = "Fray", phase, round, turn, next } = view ?? {};

  const progress = phase === "fight" ? `Round ${round}` : phase === "ended" ? "The fight is over" : "Getting ready";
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
  const names = clamp(Math.max(...view.rows.map(({ name }) => widthOf(name))), 8, 28) + 2;
  // With room to spare, rows stand apart to be read from across the table.
  const spaced = view.rows.length * 2 + 10 <= height;
  const rows = view.rows.flatMap((row) => [...(spaced ? [[]] : []), rowLine(view, row, names, width >= 110 ? 30 : 16)]);
  const top = clamp(rows.length + (spaced ? 3 : 2), 3, height - 5);
  const focus = view.rows.findIndex(({ name }) => name === view.turn) * (spaced ? 2 : 1);
  return (
    <Box flexDirection="column">
      <TextPanel width={width} height={top} title="Turn order" rows={rows} focus={focus} />
      <TextPanel
        width={width}
        height={height - top}
        title="So far"
        rows={recentLines(encounter, width - PANEL_INSET, height - top - 2)}
      />
    </Box>
  );
}

function rowLine(
  { turn, next }: PlayersView,
  { name, enemy, state, health, conditions }: PlayersRow,
  names: number,
  bar: number,
): Line {
  const standing: Line = health
    ? [
        ...healthBar(health[0], health[1], bar),
        span(` ${health[0]}/${health[1]}`),
        span(state === "up" ? "" : `  ${state.toUpperCase()}`, "bad"),
      ]
    : [span(state, TONES[state])];
  return [
    name === turn ? span("▸ UP  ", "accent") : span(name === next ? " next " : "      ", "faint"),
    ...padded([span(name, name === turn ? "picked" : enemy ? "enemy" : "party")], names),
    ...standing,
    span(conditions.map((condition) => `  ${condition}`).join(""), "warn"),
  ];
}

function recentLines(encounter: Encounter, width: number, count: number): Line[] {
  const lines: Line[] = [];
  for (const passage of playersStory(encounter)) if (lines.unshift(...passageLines(passage, width)) >= count) break;
  return lines.slice(-count);
}
