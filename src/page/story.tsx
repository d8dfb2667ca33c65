import type { ReactElement } from "react";
import type { Passage } from "../app/passages";
import { Words } from "./words";

export function Story({ story }: { story: readonly Passage[] }): ReactElement {
  return (
    <section className="story" aria-label="The story so far">
      <h2>The story so far</h2>
      {story.length === 0 && <p className="faint">Nothing has happened yet.</p>}
      {story.map(({ line, round }, index) => (
        <p key={index} className={round ? "round" : undefined}>
          {round ? `Round ${round} began` : <Words line={line} />}
        </p>
      ))}
    </section>
  );
}
