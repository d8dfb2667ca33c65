import { Box } from "ink";
import type { ReactElement } from "react";
import type { Fight } from "../../engine/fight";
import { Bar } from "../components/bar";
import { type Size, split } from "../layout";
import { stripsFor } from "./strips";

/** From this width the side pane has room. */
export const WIDE = 96;

const SIDE_PANE_ROWS = 17;

type Pane = (size: Size) => ReactElement;

interface PanesProps extends Size {
  readonly lent: number;
  readonly orderRows: number;
  readonly swapped: boolean;
  readonly fight: Fight;
  readonly order: Pane;
  readonly side: Pane;
  readonly log: Pane;
}

/** The turn order, with the side pane beside it if there is room, over the log. */
export function Panes({
  width,
  height: whole,
  lent,
  orderRows,
  swapped,
  fight,
  order,
  side,
  log,
}: PanesProps): ReactElement {
  const strips = stripsFor(fight, width - 2, whole).slice(
    0,
    Math.max(0, whole - orderRows - 2, whole > 8 ? 1 : 0, Math.floor(whole / 6)),
  );
  const height = whole - strips.length;
  const wide = width >= WIDE;
  const below = !wide && swapped ? side : log;
  const wanted = Math.max(orderRows + 2, wide ? Math.min(SIDE_PANE_ROWS, Math.round((height + lent) * 0.6)) : 3);
  const most = Math.min(wanted, Math.round((whole + lent) * (below === side ? 0.5 : 0.65)));
  // A log of no rows would be only a pair of borders.
  const top = height - most >= 3 ? most : height;
  const [left, right] = split({ width, height: top }, wide ? 0.56 : 1);
  return (
    <Box flexDirection="column">
      <Box>
        {order(left)}
        {wide && side(right)}
      </Box>
      {strips.map((left, index) => (
        <Bar key={index} width={width} left={left} />
      ))}
      {top < height && below({ width, height: height - top })}
    </Box>
  );
}
