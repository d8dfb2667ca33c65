import { Box } from "ink";
import { type ReactElement, useMemo, useState } from "react";
import { alignedRows } from "../../app/grid";
import { summaryOf, WHAT_COUNTS } from "../../app/summary";
import { HISTORY } from "../../app/verbs";
import { byJoining, isEnemy, isPresent } from "../../engine/fight";
import { letterOf } from "../../engine/letters";
import { span } from "../../engine/text";
import { requestFor } from "../../language/request";
import { useBoard } from "../board/board";
import { lettered } from "../board/picking";
import { OptionsPanel } from "../components/options-panel";
import { TextPanel } from "../components/panel";
import { bindKeys, direction, listKeys } from "../keymap";
import { clamp, moreNote, type Size } from "../layout";
import { Prompt } from "../screen/prompt";
import { useBack } from "../screen/screen";
import { begin } from "./begin";
import { RecapPrompt } from "./recap-prompt";

const SCROLL_ROWS = 5;

/** Who did what, over what there is to hand out. */
export function Summary(): ReactElement {
  const board = useBoard();
  const { session, screen, fight } = board;
  const { encounter } = session;
  const { loot, split } = encounter.system.standard;
  const back = useBack();
  // biome-ignore lint/correctness/useExhaustiveDependencies: an encounter changes in place, and its fight does not
  const rows = useMemo(
    () => alignedRows(summaryOf(encounter)).map((row, index) => [span(row, index === 0 ? "faint" : "plain")]),
    [encounter, fight],
  );
  const spoils = loot.params.only?.options?.({ fight, args: {} }) ?? [];
  const [highlighted, highlight] = useState(0);
  const [top, scrollTo] = useState(0);
  const index = clamp(highlighted, 0, spoils.length - 1);
  const only = spoils[index]?.value;
  const handedOut = encounter.history.head?.step.command.verb;

  const keys = bindKeys("Summary", {
    give:
      only !== undefined &&
      (({ name }) => begin(board, requestFor(loot, { settled: { to: lettered(fight, name).id, only } }))),
    split: only !== undefined && (() => begin(board, requestFor(split, { settled: { only } }))),
    all: only !== undefined && (() => begin(board, requestFor(loot, { settled: {} }))),
    recap: () => screen.ask(<RecapPrompt />),
    undo() {
      if (handedOut !== loot.name && handedOut !== split.name) back();
      begin(board, requestFor(HISTORY.undo));
    },
    move: spoils.length > 0 ? listKeys(index, spoils.length, highlight).move : (key) => scroll(direction(key)),
    page: (key) => scroll(direction(key) * SCROLL_ROWS),
    back,
    help: board.help,
  });
  const scroll = (by: number): void => scrollTo(clamp(top + by, 0, rows.length - 1));
  const body = ({ width, height }: Size): ReactElement => {
    const lower =
      spoils.length > 0 ? Math.min(spoils.length + 2, Math.max(Math.floor(height / 2), height - rows.length - 2)) : 0;
    const foot = moreNote(top, rows.length - top - (height - lower - 2));
    return (
      <Box flexDirection="column">
        <TextPanel
          width={width}
          height={height - lower}
          title="Summary"
          rows={rows.slice(top)}
          foot={foot.length > 0 ? foot : [span(WHAT_COUNTS, "faint")]}
        />
        {lower > 0 && <OptionsPanel width={width} height={lower} title="Loot" options={spoils} focus={index} />}
      </Box>
    );
  };
  const takers = fight.combatants
    .filter((who) => !isEnemy(who) && isPresent(who))
    .sort(byJoining)
    .flatMap((who) => [span(`  ${letterOf(who) ?? ""} `, "accent"), span(who.sheet.name)]);
  const label = only
    ? [span(`Who takes the ${only}?`, "strong"), ...takers]
    : [span("Esc goes on to what comes next.", "faint")];
  return <Prompt label={label} body={body} keys={keys} />;
}
