import { type ReactElement, useState } from "react";
import { LONGEST_TEXT, type Message, type PhoneQuestion } from "../phones/protocol";
import { Choices } from "./choices";

export function Question({ question, tell }: { question: PhoneQuestion; tell(message: Message): void }): ReactElement {
  const { id, label, against, lately, withdrawable } = question;
  const answer = (...typed: string[]): void => tell({ do: "answer", question: id, typed });
  return (
    <section className="card asked" aria-label="Your question">
      {lately.length > 0 && <p className="lately">{lately.join(" ")}</p>}
      {against && !label.includes(against) && <p className="faint">Against {against}</p>}
      <h3>{label}</h3>
      {question.ask === "roll" && <Dice roll={question} onAnswer={answer} />}
      {question.ask === "writing" && <Writing onAnswer={answer} />}
      {question.ask === "choice" && (
        <Choices
          choices={question.options.map(({ value, gloss, unavailable }) => ({
            name: value,
            detail: gloss,
            unavailable,
          }))}
          onChoose={answer}
        />
      )}
      {withdrawable && (
        <button type="button" className="slight" onClick={() => tell({ do: "withdraw", question: id })}>
          Back
        </button>
      )}
    </section>
  );
}

/** A box for each die, as a phone's number pad has no space bar. */
function Dice({
  roll,
  onAnswer,
}: {
  roll: PhoneQuestion & { ask: "roll" };
  onAnswer(...typed: string[]): void;
}): ReactElement {
  const { dice, faces, count } = roll;
  const [typed, setTyped] = useState<string[]>(Array(count).fill(""));
  const begun = typed.some(Boolean);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer(...typed);
      }}
    >
      <p className="faint">
        {count > 1 ? `Make ${count} rolls of ${dice}, and type each.` : `Throw ${dice}, and type what it shows.`}
      </p>
      <div className="dice">
        {typed.map((die, place) => (
          <input
            key={place}
            type="number"
            inputMode="numeric"
            aria-label={count > 1 ? `Roll ${place + 1}` : "Your roll"}
            placeholder={`${faces[0]}–${faces[1]}`}
            min={faces[0]}
            max={faces[1]}
            required
            value={die}
            onChange={({ target }) => setTyped(typed.map((other, at) => (at === place ? target.value : other)))}
          />
        ))}
      </div>
      <div className="pair">
        <button type="submit" className={begun ? "main" : undefined}>
          Send
        </button>
        <button type="button" className={begun ? undefined : "main"} onClick={() => onAnswer()}>
          Roll for me
        </button>
      </div>
    </form>
  );
}

function Writing({ onAnswer }: { onAnswer(text: string): void }): ReactElement {
  const [text, setText] = useState("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer(text);
      }}
    >
      <input
        aria-label="Your answer"
        maxLength={LONGEST_TEXT}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button type="submit" className="main">
        {text ? "Send" : "Skip it"}
      </button>
    </form>
  );
}
