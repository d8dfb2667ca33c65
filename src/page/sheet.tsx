import { Fragment, type ReactElement } from "react";
import type { Span } from "../engine/text";
import type { Seat } from "../phones/protocol";
import { Words } from "./words";

/** On a narrow screen, a number stays on the line of the word that names it. */
function unbroken({ text, tone }: Span): Span {
  return { text: text.replace(/(?<=\S) (?=[+−-]?\d)|(?<=^[A-Z]{3}) $|^ (?=[+−-]\d)/g, "\u00a0"), tone };
}

export function Sheet({ seat, onLeave }: { seat: Seat; onLeave(): void }): ReactElement {
  return (
    <section className="sheet" aria-label="Your sheet">
      <h2>{seat.name}'s sheet</h2>
      <dl className="card">
        {seat.sheet.map(({ label, value }, index) => (
          <Fragment key={index}>
            <dt>{label}</dt>
            <dd>
              <Words line={value.map(unbroken)} />
            </dd>
          </Fragment>
        ))}
      </dl>
      <button type="button" className="slight" onClick={onLeave}>
        Give up this seat
      </button>
    </section>
  );
}
