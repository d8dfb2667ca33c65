import { Fragment, type ReactElement } from "react";
import type { Seat } from "../phones/protocol";
import { Words } from "./words";

export function Sheet({ seat, onLeave }: { seat: Seat; onLeave(): void }): ReactElement {
  return (
    <section className="sheet" aria-label="Your sheet">
      <h2>{seat.name}'s sheet</h2>
      <dl className="card">
        {seat.sheet.map(({ label, value }, index) => (
          <Fragment key={index}>
            <dt>{label}</dt>
            <dd>
              <Words line={value} />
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
