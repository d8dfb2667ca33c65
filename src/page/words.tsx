import type { ReactElement } from "react";
import type { Line } from "../engine/text";

export function Words({ line }: { line: Line }): ReactElement {
  return (
    <>
      {line.map(({ text, tone }, index) => (
        <span key={index} className={tone}>
          {text}
        </span>
      ))}
    </>
  );
}
