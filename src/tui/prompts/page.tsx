import { type ReactElement, useState } from "react";
import type { Line } from "../../engine/text";
import { TextPanel } from "../components/panel";
import { bindKeys, direction } from "../keymap";
import { clamp, moreNote, PANEL_INSET, type Size } from "../layout";
import { Prompt } from "../screen/prompt";
import { useBack } from "../screen/screen";
import { useTerminal } from "../terminal/context";

/** The title, the panel's edges, a message, the prompt and the footer. */
const ROWS_AROUND = 6;

interface PageProps {
  readonly title: string;
  lines(room: Size): readonly Line[];
  readonly label?: Line | string;
  onAccept?(): void;
  onTargeting?(): void;
  onBalance?(): void;
}

/** Something to read, over the whole body. */
export function Page({ title, lines, label = [], onAccept, onTargeting, onBalance }: PageProps): ReactElement {
  const back = useBack();
  const { width, height } = useTerminal().size;
  const room = { width: width - PANEL_INSET, height: height - ROWS_AROUND };
  const all = lines(room);
  const hidden = Math.max(0, all.length - room.height);
  const [scrolled, scrollTo] = useState(0);
  const top = clamp(scrolled, 0, hidden);
  const keys = bindKeys("Page", {
    accept: onAccept,
    balance: onBalance,
    targeting: onTargeting,
    move: hidden > 0 && ((key) => scrollTo(top + direction(key))),
    page: (key) => scrollTo(top + direction(key) * room.height),
    back,
  });
  const body = (size: Size): ReactElement => (
    <TextPanel {...size} title={title} rows={all.slice(top)} foot={moreNote(top, hidden - top)} />
  );
  return <Prompt label={label} context={[]} body={body} keys={keys} />;
}
