import type { ReactElement } from "react";
import type { PlayersRow, PlayersView } from "../app/players";
import { type Bunch, bunched, census, includes, placeOf, rowsOf, titleOf, upAndNext } from "../app/players-rows";

interface OrderProps {
  readonly table: Pick<PlayersView, "phase" | "rows" | "turn" | "next">;
  readonly you: string | undefined;
}

export function Order({ table, you }: OrderProps): ReactElement {
  const { turn, next } = upAndNext(table);
  return (
    <section className="order" aria-label="Turn order">
      <h2>{table.phase === "setup" ? "The party" : "Turn order"}</h2>
      <ol>
        {bunched(table.rows).map((entry, index) => {
          const isUp = titleOf(entry) === turn;
          const isOut = rowsOf(entry).every(({ state }) => ["down", "dead", "detained"].includes(state));
          const classes = [rowsOf(entry)[0]?.enemy ? "enemy" : "party", isUp && "up", isOut && "out"];
          return (
            <li key={index} className={classes.filter(Boolean).join(" ")} aria-current={isUp}>
              <p className="name">
                <b>{titleOf(entry)}</b>
                {includes(entry, you) && <small>you</small>}
                {isUp ? <em>up</em> : titleOf(entry) === next && <small>next</small>}
                <small className="place">{placeOf(rowsOf(entry))}</small>
              </p>
              {"members" in entry ? <Crowd bunch={entry} /> : <Standing row={entry} />}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Standing({ row: { state, health, badges = [], conditions } }: { row: PlayersRow }): ReactElement {
  const share = health ? health[0] / health[1] : 0;
  return (
    <>
      {health ? (
        <p className="health">
          <progress
            className={share > 0.5 ? "good" : share > 0.25 ? "warn" : "bad"}
            value={health[0]}
            max={health[1]}
          />
          <b>{health[0]}</b>/{health[1]}
        </p>
      ) : (
        <p className="look" data-look={state}>
          {state}
        </p>
      )}
      <p className="tags">
        {health && state !== "up" && <span className="bad">{state}</span>}
        {[...conditions.map((text) => ({ text, tone: "warn" })), ...badges].map(({ text, tone }, index) => (
          <span key={index} className={tone}>
            {text.trim()}
          </span>
        ))}
      </p>
    </>
  );
}

function Crowd({ bunch }: { bunch: Bunch }): ReactElement {
  return (
    <>
      <p className="crowd" aria-hidden>
        {bunch.members.map(({ name, state }) => (
          <i key={name} data-look={state} title={`${name}: ${state}`} />
        ))}
      </p>
      <p className="tags">
        {census(bunch).map(([fact, count]) => (
          <span key={fact} data-look={fact}>
            {count} {fact}
          </span>
        ))}
      </p>
    </>
  );
}
