import { Box } from "ink";
import type { ReactElement } from "react";
import type { Fight } from "../../engine/fight";
import { Bar } from "../components/bar";
import { clamp, type Size } from "../layout";
import { stripsFor } from "./strips";

/** From this width the side pane has room. */
export const WIDE = 96;

/** A sheet reads well at the first, and gives way to the second rather than have rows of the turn order wrap. */
const SIDE_WIDTHS = { usual: 44, least: 36 };
/** The turn order widens by whole steps, so that a badge does not move the panes each time that it comes or goes. */
const WIDTH_STEP = 8;
/** Fewer would be only a pair of borders. */
const LEAST_HEIGHT = 3;
const LEAST_LOG = 7;
/** A narrow window shows the side pane as well as the log, if that leaves the log this much. */
const AMPLE_LOG = 10;

export interface Pane {
  /** The height that would show all of it. */
  wants(width: number): number;
  /** Less what it can do without. */
  needs?(width: number): number;
  /** The most that it may want as the selection moves, so that the panes do not change places at every turn. */
  mayWant?(width: number): number;
  draw(size: Size): ReactElement;
}

interface PanesProps extends Size {
  readonly lent: number;
  readonly swapped: boolean;
  /** Someone is being picked, so the turn order comes before all else. */
  readonly picking?: boolean;
  readonly fight: Fight;
  readonly order: Pane;
  readonly orderWidth: number;
  readonly side: Pane;
  log(size: Size): ReactElement;
}

/** The turn order, the side pane and the log, which share the room by what they hold. */
export function Panes(props: PanesProps): ReactElement {
  const { width, height: whole, fight } = props;
  const rows = stripsFor(fight, width - 2, whole).slice(0, Math.max(whole > 8 ? 1 : 0, Math.floor(whole / 5)));
  const strips = rows.map((left, index) => <Bar key={index} width={width} left={left} />);
  const Layout = width >= WIDE ? SideBySide : Stacked;
  return <Layout {...props} height={whole - rows.length} strips={strips} />;
}

type LayoutProps = PanesProps & { readonly strips: readonly ReactElement[] };

/** What is left below a pane goes to it too, if it is too little for another. */
function upTo(wanted: number, height: number): number {
  return height - wanted >= LEAST_HEIGHT ? wanted : height;
}

function Stacked({ width, height, lent, swapped, picking, order, side, log, strips }: LayoutProps): ReactElement {
  const share = picking ? 1 : swapped ? 0.5 : 0.7;
  const most = Math.round((height + lent) * share);
  const top = upTo(
    order.wants(width) <= most ? order.wants(width) : Math.min(most, order.needs?.(width) ?? most),
    height,
  );
  const rest = height - top;
  const sheet = rest + lent - side.wants(width) >= AMPLE_LOG ? upTo(side.wants(width), rest) : swapped ? rest : 0;
  return (
    <Box flexDirection="column">
      {order.draw({ width, height: top })}
      {strips}
      {sheet > 0 && side.draw({ width, height: sheet })}
      {rest > sheet && log({ width, height: rest - sheet })}
    </Box>
  );
}

function SideBySide({ width, height, lent, order, orderWidth, side, log, strips }: LayoutProps): ReactElement {
  const half = Math.round(width * 0.52);
  const stepped = half + Math.ceil((orderWidth - half) / WIDTH_STEP) * WIDTH_STEP;
  const left = clamp(
    stepped,
    half,
    width - (orderWidth > width - SIDE_WIDTHS.usual ? SIDE_WIDTHS.least : SIDE_WIDTHS.usual),
  );
  const right = width - left;
  const [ordered, sided] = [order.wants(left), side.wants(right)];
  const most = Math.max(sided, side.mayWant?.(right) ?? 0);
  const [shorter, taller] = [Math.min(ordered, most), Math.max(ordered, most)];
  // Nor must they as a prompt's options come and go.
  const under = height + lent - taller;
  if (under >= Math.max(LEAST_LOG, (taller - shorter) / 2)) {
    const top = upTo(Math.max(ordered, sided), height);
    return (
      <Box flexDirection="column">
        <Box>
          {order.draw({ width: left, height: top })}
          {side.draw({ width: right, height: top })}
        </Box>
        {strips}
        {top < height && log({ width, height: height - top })}
      </Box>
    );
  }
  // The taller has a column to itself.
  const top = upTo(Math.min(ordered < most ? ordered : sided, Math.round((height + lent) * 0.65)), height);
  const column = (pane: Pane, across: number, overLog: boolean): ReactElement => (
    <Box flexDirection="column">
      {pane.draw({ width: across, height: overLog ? top : height })}
      {overLog && top < height && log({ width: across, height: height - top })}
    </Box>
  );
  return (
    <Box flexDirection="column">
      <Box>
        {column(order, left, ordered < most)}
        {column(side, right, ordered >= most)}
      </Box>
      {strips}
    </Box>
  );
}
