import type { ReactElement } from "react";
import { joined, type Line, span } from "../../engine/text";
import { CombatantRow } from "../components/combatant-row";
import { Panel, Row, TextPanel } from "../components/panel";
import { moreNote, type Size } from "../layout";
import { badgesWithNote, type OrderLines } from "./order-lines";
import type { Pane } from "./panes";

interface OrderPanelProps extends Size {
  readonly title: Line | string;
  readonly order: OrderLines;
  readonly foot?: Line;
  /** What to say when nobody is here. */
  readonly empty?: readonly Line[];
}

export function orderPane(props: Omit<OrderPanelProps, keyof Size>): Pane {
  const { order, empty = [] } = props;
  return {
    wants: (width) => (order.all(width).length || Math.max(1, empty.length)) + 2,
    needs: (width) => order.all(width).filter(({ isBand }) => !isBand).length + 2,
    draw: (size) => <OrderPanel {...size} {...props} />,
  };
}

export function OrderPanel({ order, foot = [], empty = [], ...panel }: OrderPanelProps): ReactElement {
  const { width } = panel;
  const { aim } = order;
  const { lines, above, below } = order.within(width, panel.height - 2);
  if (lines.length === 0) return <TextPanel {...panel} rows={empty} foot={foot} />;
  const columns = order.columnsAt(width);
  const notes = [moreNote(above, below), foot].filter((note) => note.length > 0);
  return (
    <Panel {...panel} foot={joined(notes, span("  "))}>
      {lines.map(({ key, content }, index) => {
        if (typeof content === "function") return <Row key={key} width={width} line={content()} />;
        const { id, kin: _, band: __, ...facts } = content;
        const badges = badgesWithNote(content, aim).slice(0, lines[index + 1]?.beside);
        return (
          <CombatantRow
            key={key}
            width={width}
            row={{ ...facts, badges }}
            columns={columns}
            selected={id === aim.at}
            marked={aim.marked.includes(id)}
          />
        );
      })}
    </Panel>
  );
}
