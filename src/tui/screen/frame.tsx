import { Box } from "ink";
import { memo, type ReactElement } from "react";
import { span } from "../../engine/text";
import { Bar, type Ends } from "../components/bar";
import { heightWanted, type Options, OptionsPanel } from "../components/options-panel";
import { memoByValue } from "../hooks";
import { clamp, type Size } from "../layout";
import { type PartName, useTerminal } from "../terminal/context";
import { Part } from "../terminal/part";
import { wrap } from "../typesetting";
import type { Aim, Body } from "./screen";

const SMALLEST: Size = { width: 60, height: 16 };

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}

interface UpperProps extends Size {
  readonly title: Ends;
  readonly body: Body;
  readonly aim?: Aim;
  readonly lent: number;
}

const Upper = memo(function Upper({ title, body, aim, ...room }: UpperProps) {
  return (
    <Part name="body">
      <Box width={room.width} height={room.height + 1} flexDirection="column">
        <Bar width={room.width} {...title} />
        {body(room, aim)}
      </Box>
    </Part>
  );
});

interface BarsProps {
  readonly name: PartName;
  readonly width: number;
  readonly options?: Options & Size;
  readonly rows: readonly Ends[];
}

const Bars = memoByValue(function Bars({ name, width, options, rows }: BarsProps) {
  return (
    <Part name={name}>
      <Box width={width} flexDirection="column">
        {options && <OptionsPanel {...options} />}
        {rows.map((row, index) => (
          <Bar key={index} width={width} {...row} />
        ))}
      </Box>
    </Part>
  );
});

interface FrameProps extends Pick<UpperProps, "title" | "body" | "aim"> {
  readonly options?: Options;
  readonly messages: readonly Ends[];
  /** The prompt's row. */
  readonly children: ReactElement;
  readonly footer: Ends;
}

/** The whole window: a title, a body, any options, messages, a prompt and a footer. */
export function Frame({ options, messages, children, footer, ...upper }: FrameProps): ReactElement {
  const { width, height } = useTerminal().size;
  if (isTooSmall({ width, height })) {
    const notice = wrap(
      [span(`The window is too small. Fray needs ${SMALLEST.width}x${SMALLEST.height}.`)],
      Math.max(1, width - 2),
    );
    return (
      <Bars
        name="body"
        width={width}
        rows={Array.from({ length: height }, (_, row) => ({ left: notice[row] ?? [] }))}
      />
    );
  }
  const room = height - 3 - messages.length;
  const lent = options ? clamp(heightWanted(options, width), 3, Math.ceil(room / 2)) : 0;
  return (
    <>
      <Upper {...upper} width={width} height={room - lent} lent={lent} />
      <Bars name="messages" width={width} options={options && { ...options, width, height: lent }} rows={messages} />
      <Part name="prompt">{children}</Part>
      <Bars name="footer" width={width} rows={[footer]} />
    </>
  );
}
