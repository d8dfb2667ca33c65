import { type ReactElement, useState } from "react";
import type { PlayersRow } from "../app/players";
import { groupedBy } from "../engine/grouping";
import { LONGEST_TEXT, type Message, type Offer, PASS } from "../phones/protocol";
import { Choices } from "./choices";

interface ActionsProps {
  readonly offers: readonly Offer[];
  readonly rows: readonly PlayersRow[];
  readonly self: string;
  tell(message: Message): void;
}

export function Actions({ offers, tell, ...table }: ActionsProps): ReactElement {
  const [chosen, choose] = useState<string>();
  const act = (offer: string, targets: readonly string[] = [], typed = ""): void => {
    choose(undefined);
    tell({ do: "act", offer, targets, typed });
  };
  const needsMore = ({ targets, feet, text }: Offer): boolean => Boolean(targets || feet !== undefined || text);
  const offer = offers.find(({ name }) => name === chosen);
  if (offer) return <Particulars {...table} offer={offer} onAct={act} onBack={() => choose(undefined)} />;
  const actions = offers.filter(({ name }) => name !== PASS);
  const barred = groupedBy(
    actions.filter(({ unavailable }) => unavailable),
    ({ unavailable }) => unavailable,
  );
  return (
    <section className="card asked" aria-label="Your actions">
      <Choices
        choices={actions.filter(({ unavailable }) => !unavailable)}
        onChoose={(name) => (actions.some((one) => one.name === name && needsMore(one)) ? choose(name) : act(name))}
      />
      <button type="button" className="main" onClick={() => act(PASS)}>
        {PASS}
      </button>
      {barred.size > 0 && (
        <details className="faint barred">
          <summary>What you cannot do now</summary>
          {[...barred].map(([reason, some]) => (
            <p key={reason}>
              <b>{some.map(({ name }) => name).join(", ")}.</b> {reason}
            </p>
          ))}
        </details>
      )}
    </section>
  );
}

interface ParticularsProps extends Pick<ActionsProps, "rows" | "self"> {
  readonly offer: Offer;
  onAct(offer: string, targets: readonly string[], typed: string): void;
  onBack(): void;
}

/** Whom, how far, or what. */
function Particulars({ offer, rows, self, onAct, onBack }: ParticularsProps): ReactElement {
  const { name, targets, several, feet, text } = offer;
  const [typed, setTyped] = useState(feet === undefined ? "" : `${feet}`);
  const [picked, setPicked] = useState<readonly string[]>([]);
  const pick = (target: string): void => {
    if (several) setPicked(picked.includes(target) ? picked.filter((other) => other !== target) : [...picked, target]);
    else onAct(name, [target], typed);
  };
  const here = rows.find((row) => row.name === self)?.at;
  const choices = (targets ?? []).map((target) => {
    const { state, health, at, conditions = [] } = rows.find((row) => row.name === target) ?? {};
    const away = at !== undefined && here !== undefined && `${Math.abs(at - here)} ft`;
    const detail = [health?.join("/") ?? state, ...conditions, away].filter(Boolean).join(" · ");
    return { name: target, detail, pressed: several ? picked.includes(target) : undefined };
  });
  return (
    <form
      className="card asked"
      onSubmit={(event) => {
        event.preventDefault();
        if (!targets || picked.length > 0) onAct(name, picked, typed);
      }}
    >
      <h3>{name}</h3>
      {(feet !== undefined || text) && (
        <label>
          {text ? "What do you do?" : "Feet"}
          <input
            inputMode={text ? "text" : "numeric"}
            maxLength={LONGEST_TEXT}
            required
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
      )}
      <Choices choices={choices} onChoose={pick} />
      {(!targets || several) && (
        <button type="submit" className="main" disabled={several && targets && picked.length === 0}>
          Do it
        </button>
      )}
      <button type="button" className="slight" onClick={onBack}>
        Back
      </button>
    </form>
  );
}
