import type { Encounter } from "../../app/encounter";
import { forecastReport, headline } from "../../app/forecast-report";
import { beatenSide, type Fight } from "../../engine/fight";
import { type Line, span } from "../../engine/text";
import { counted } from "../../engine/words";
import { Forecast, USUAL_RUNS } from "../../simulator/forecast";
import type { Targeting } from "../../simulator/play-out";
import type { BoardScreen } from "../board/board-screen";
import type { Desk } from "../desk";
import { pagePrompt } from "../prompts/page";
import type { Prompt } from "../screen";

const SLICE_MS = 2;
const REDRAW_MS = 100;
const GLANCE_RUNS = 2_000;

/** Plays a forecast in slices between keys. Returns the way to stop it. */
function inBackground(desk: Desk, forecast: Forecast): () => void {
  let drawn = performance.now();
  const slice = (): void => {
    const until = performance.now() + SLICE_MS;
    while (!forecast.finished && performance.now() < until) forecast.playTurns(5);
    if (!forecast.finished) next = setImmediate(slice);
    if (!forecast.finished && until - drawn < REDRAW_MS) return;
    drawn = until;
    desk.redraw();
  };
  let next = setImmediate(slice);
  return () => clearImmediate(next);
}

/** The one-line forecast of an encounter that is being set up. It starts over whenever the encounter changes. */
export class Glance {
  private current: { fight: Fight; forecast: Forecast; stop(): void } | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly encounter: Encounter,
  ) {}

  line(fight: Fight): Line {
    if (this.current?.fight !== fight) this.stop();
    if (fight.phase !== "setup" || beatenSide(fight)) return [];
    if (!this.current) {
      const forecast = new Forecast(this.encounter.system, fight, GLANCE_RUNS, this.encounter.header.seed, "spread");
      this.current = { fight, forecast, stop: inBackground(this.desk, forecast) };
    }
    const findings = this.current.forecast.findings();
    if (findings.runs === 0) return [span("Forecasting…", "faint")];
    return [...headline(findings).slice(0, 2), span(this.current.forecast.finished ? " · w for more" : " …", "faint")];
  }

  stop(): void {
    this.current?.stop();
    this.current = undefined;
  }
}

export function forecastPrompt(board: BoardScreen): Prompt {
  const { system, fight, header } = board.encounter;
  const begin = (targeting: Targeting): { forecast: Forecast; stop(): void } => {
    const forecast = new Forecast(system, fight, USUAL_RUNS, header.seed, targeting);
    return { forecast, stop: inBackground(board.desk, forecast) };
  };
  let running = begin("spread");
  return pagePrompt(board, {
    title: "Forecast",
    lines({ width, height }) {
      const findings = running.forecast.findings();
      return findings.runs === 0
        ? []
        : forecastReport(findings, Math.min(width, 90), Math.max(4, height - findings.characters.length - 5));
    },
    label() {
      const { forecast } = running;
      const progress = forecast.finished
        ? counted(forecast.runs, "fight")
        : `${forecast.findings().runs} of ${counted(forecast.runs, "fight")}…`;
      return [span(`${progress} · ${forecast.targeting} targeting · nothing is added to the log`, "faint")];
    },
    targeting() {
      running.stop();
      running = begin(running.forecast.targeting === "spread" ? "focused" : "spread");
    },
    close: () => running.stop(),
  });
}
