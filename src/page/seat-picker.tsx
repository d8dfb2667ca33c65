import type { ReactElement } from "react";
import type { Message, PageState } from "../phones/protocol";
import { Choices } from "./choices";

interface SeatPickerProps {
  readonly characters: NonNullable<PageState["table"]>["characters"];
  readonly asking: string | undefined;
  tell(message: Message): void;
}

/** Folded away on a wide screen, which is more likely to be the table's television. */
export function SeatPicker({ characters, asking, tell }: SeatPickerProps): ReactElement | null {
  if (characters.length === 0) return null;
  if (asking)
    return (
      <div className="card">
        <p>Waiting for the GM to let you play {asking}…</p>
        <button type="button" className="slight" onClick={() => tell({ do: "leave" })}>
          Never mind
        </button>
      </div>
    );
  const choices = characters.map(({ name, taken }) => ({ name, detail: taken ? "on another phone" : undefined }));
  return (
    <details className="card picker" open={innerWidth < 900}>
      <summary>Who are you playing?</summary>
      <Choices choices={choices} onChoose={(name) => tell({ do: "sit", name })} />
    </details>
  );
}
