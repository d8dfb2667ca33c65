import { Box } from "ink";
import { type FunctionComponent, memo, type ReactElement, useLayoutEffect } from "react";
import { span } from "../../engine/text";
import { Bar, type Ends } from "../components/bar";
import { type Options, OptionsPanel } from "../components/options-panel";
import { memoByValue } from "../hooks";
import { clamp, type Size } from "../layout";
import { type Parts, useTerminal } from "../terminal/context";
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
    <Box width={room.width} height={room.height + 1} flexDirection="column">
      <Bar width={room.width} {...title} />
      {body(room, aim)}
    </Box>
  );
});

const Lower: FunctionComponent<{ width: number; options?: Options & Size; rows: readonly Ends[] }> = memoByValue(
  function Lower({ width, options, rows }) {
    return (
      <Box width={width} flexDirection="column">
        {options && <OptionsPanel {...options} />}
        {rows.map((row, index) => (
          <Bar key={index} width={width} {...row} />
        ))}
      </Box>
    );
  },
);

function Stack({ parts }: { parts: Parts }): ReactElement | null {
  const { show } = useTerminal();
  useLayoutEffect(() => show?.(parts));
  return show ? null : (
    <Box flexDirection="column">
      {parts.body}
      {parts.messages}
      {parts.prompt}
      {parts.footer}
    </Box>
  );
}

interface FrameProps extends Pick<UpperProps, "title" | "body" | "aim">, Pick<Parts, "prompt" | "footer"> {
  readonly options?: Options;
  readonly messages: readonly Ends[];
}

/** The whole window: a title, a body, any options, messages, a prompt and a footer. */
export function Frame({ options, messages, prompt, footer, ...upper }: FrameProps): ReactElement {
  const { width, height } = useTerminal().size;
  const room = height - 3 - messages.length;
  const lent = options ? clamp(options.options.length + 2, 3, Math.ceil(room / 2)) : 0;
  const body = <Upper {...upper} width={width} height={room - lent} lent={lent} />;
  return (
    <Stack
      parts={{
        body,
        messages: <Lower width={width} options={options && { ...options, width, height: lent }} rows={messages} />,
        prompt,
        footer,
      }}
    />
  );
}

export function TooSmall(): ReactElement {
  const { width, height } = useTerminal().size;
  const notice = wrap(
    [span(`The window is too small. Fray needs ${SMALLEST.width}x${SMALLEST.height}.`)],
    Math.max(1, width - 2),
  );
  const blank = <Box height={1} />;
  const body = <Lower width={width} rows={Array.from({ length: height }, (_, row) => ({ left: notice[row] ?? [] }))} />;
  return <Stack parts={{ body, messages: blank, prompt: blank, footer: blank }} />;
}
