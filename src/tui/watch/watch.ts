import type { Encounter } from "../../app/encounter";
import { Follower } from "../../app/follower";
import { type PlayersRow, type PlayersView, playersStory, playersView } from "../../app/players";
import { type Line, span, type Tone } from "../../engine/text";
import { passageLines } from "../board/log-panel";
import { healthBar } from "../components/combatant-row";
import { PANEL_INSET } from "../components/panel";
import type { Desk } from "../desk";
import { type Bound, bind, clamp } from "../keymap";
import { panel, type Size, type Strip } from "../layout";
import { Screen } from "../screen";
import { padded, widthOf } from "../typesetting";

const TONES: Readonly<Record<string, Tone>> = { unhurt: "good", hurt: "warn", bloodied: "bad", down: "faint" };

/** The players' screen. It draws only from the players' view, and so has nothing to give away. */
export class Watch extends Screen {
  private readonly follower: Follower;
  private readonly stop: () => void;

  constructor(desk: Desk, file: string | undefined) {
    super(desk);
    this.follower = new Follower(file);
    this.stop = this.follower.subscribe(() => desk.redraw());
  }

  override close(): void {
    this.stop();
  }

  protected keys(): Bound[] {
    return bind("Watch", { quit: this.desk.quit });
  }

  protected title(): { left: Line; right: Line } {
    const view = this.view();
    const phase =
      view?.phase === "fight" ? `Round ${view.round}` : view?.phase === "ended" ? "The fight is over" : "Getting ready";
    return { left: [span(view?.name ?? "Fray", "strong")], right: [span(phase, "accent")] };
  }

  protected override advice(): Line {
    const { turn, next } = this.view() ?? {};
    if (this.follower.lost) return [span("The encounter cannot be read just now.", "warn")];
    return [span(turn ? `▸ ${turn} is up` : "", "accent"), span(next ? `${turn ? "    " : ""}${next} is next` : "")];
  }

  protected body({ width, height }: Size): Strip[] {
    const { encounter } = this.follower;
    if (!encounter)
      return panel(
        { width, height },
        { title: "Players' screen", rows: [[span("Waiting for the GM to start a fight.")]] },
      );
    const view = playersView(encounter);
    const names = clamp(Math.max(...view.rows.map(({ name }) => widthOf(name))), 8, 28) + 2;
    // With room to spare, rows stand apart to be read from across the table.
    const spaced = view.rows.length * 2 + 10 <= height;
    const rows = view.rows.flatMap((row) => [
      ...(spaced ? [[]] : []),
      rowLine(view, row, names, width >= 110 ? 30 : 16),
    ]);
    const top = clamp(rows.length + (spaced ? 3 : 2), 3, height - 5);
    const focus = view.rows.findIndex(({ name }) => name === view.turn) * (spaced ? 2 : 1);
    const story = recentLines(encounter, width - PANEL_INSET, height - top - 2);
    return [
      ...panel({ width, height: top }, { title: "Turn order", rows, focus }),
      ...panel({ width, height: height - top }, { title: "So far", rows: story }),
    ];
  }

  private view(): PlayersView | undefined {
    return this.follower.encounter && playersView(this.follower.encounter);
  }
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
