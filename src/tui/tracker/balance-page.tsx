import { type ReactElement, use, useLayoutEffect, useMemo, useState } from "react";
import { balanceOf, mainEnemy } from "../../app/balance";
import { balanceChart } from "../../app/balance-chart";
import { type Combatant, isEnemyUp } from "../../engine/fight";
import { verbOf } from "../../engine/runner";
import { span } from "../../engine/text";
import type { Syntax } from "../../engine/verb";
import { counted } from "../../engine/words";
import { requestFor } from "../../language/request";
import type { Targeting } from "../../simulator/battlefield";
import { QUICK_RUNS } from "../../simulator/forecast";
import { useBoard } from "../board/board";
import { TextPanel } from "../components/panel";
import { bindKeys, direction } from "../keymap";
import { clamp, PANEL_INSET, type Size } from "../layout";
import { Prompt } from "../screen/prompt";
import { LayerContext } from "../screen/screen";
import { begin } from "./begin";
import { useForecasts } from "./use-forecasts";

/** The odds as the selected enemy's number and health change. */
export function BalancePage({ targeting }: { targeting: Targeting }): ReactElement {
  const board = useBoard();
  const { session, fight, selected } = board;
  const { encounter } = session;
  const { back, onTop } = use(LayerContext);
  const [enemy, setEnemy] = useState(() => (selected && isEnemyUp(selected) ? selected : mainEnemy(fight)));
  // A player may act while it is open, and the chart is then of a fight that has gone by.
  const [charted] = useState(fight);
  useLayoutEffect(() => {
    if (fight !== charted && onTop) back();
  });
  const balance = useMemo(() => balanceOf(encounter, enemy), [encounter, enemy]);
  const { kind, variants, others } = balance;
  const asked = useMemo(
    () => ({ fights: variants.map((one) => one.fight), runs: QUICK_RUNS, targeting }),
    [variants, targeting],
  );
  const { findings: found, failure } = useForecasts(encounter, asked);
  const [moved, moveTo] = useState<number>();
  const at = moved ?? variants.findIndex((one) => !one.command);
  const { command } = variants[at] ?? {};

  const keys = bindKeys("Balance", {
    move: (key) => moveTo(clamp(at + direction(key), 0, variants.length - 1)),
    apply:
      command &&
      (() => begin(board, requestFor(verbOf(encounter.system, command) as Syntax, { settled: command.args }))),
    another:
      others[0] &&
      (() => {
        setEnemy(others[0] as Combatant);
        moveTo(undefined);
      }),
    back,
  });
  const body = (size: Size): ReactElement => {
    const [heading = [], ...rows] = balanceChart(balance, found, size.width - PANEL_INSET - 2);
    const marked = rows.map((row, index) => [span(index === at ? "▸ " : "  ", "accent"), ...row]);
    const top = Math.max(0, at - (size.height - 4));
    return <TextPanel {...size} title={`Balance: ${kind}`} rows={[[span("  "), ...heading], ...marked.slice(top)]} />;
  };
  const done = found.length > 0 && found.every(({ runs }) => runs === QUICK_RUNS);
  const label = `A death, downed: the chance for anyone in the party. ${done ? `${counted(QUICK_RUNS, "fight")} a row.` : "Playing…"}`;
  return <Prompt label={failure ?? [span(label, "faint")]} context={[]} body={body} keys={keys} />;
}
