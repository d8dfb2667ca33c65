import type { ReactElement } from "react";

export interface Choice {
  readonly name: string;
  readonly detail?: string;
  /** Why it cannot be chosen. */
  readonly unavailable?: string;
  readonly pressed?: boolean;
}

export function Choices({
  choices,
  onChoose,
}: {
  choices: readonly Choice[];
  onChoose(name: string): void;
}): ReactElement {
  return (
    <div className="choices">
      {choices.map(({ name, detail, unavailable, pressed }) => (
        <button
          key={name}
          type="button"
          disabled={Boolean(unavailable)}
          aria-pressed={pressed}
          onClick={() => onChoose(name)}
        >
          <b>{name}</b>
          {(unavailable ?? detail) && <small>{unavailable ?? detail}</small>}
        </button>
      ))}
    </div>
  );
}
