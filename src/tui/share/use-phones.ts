import { useLayoutEffect } from "react";
import type { Session } from "../../app/session";
import { find } from "../../engine/fight";
import { type Line, span } from "../../engine/text";
import { answererOf } from "../../phones/asked";
import type { Board } from "../board/board";
import { useSharing } from "./use-sharing";

/** The name of the seated player whom the session is waiting for, if it is waiting for one. */
export function useAwaited(session: Session): string | undefined {
  const { seated, pages } = useSharing();
  const who = seated.length > 0 ? find(session.state.fight, answererOf(session)) : undefined;
  const seat = seated.find(({ member }) => member === who?.member);
  return seat && `${who?.sheet.name}'s phone${pages.includes(seat.phone) ? "" : ", which is asleep or away"}`;
}

/** For an action that a player has begun, which takes none of the GM's keys until they ask for it. */
export function waitingLine({ pending, state, isPlayers }: Session, awaited: string | undefined): Line | undefined {
  const player = pending && isPlayers && find(state.fight, state.player);
  if (!player) return;
  const label = "label" in pending ? pending.label : "";
  return awaited
    ? [span("%", "accent"), span(` answers for ${awaited}: `, "warn"), span(label)]
    : [span("%", "accent"), span(` ${player.sheet.name} is waiting for you: `, "warn"), span(label)];
}

/** When a phone answers what the GM was about to, their keys must not fall on whatever comes next. */
export function useFirstAnswers({ screen }: Board): void {
  const { sharing } = useSharing();
  useLayoutEffect(() => {
    let heard = sharing.state.overtaken;
    return sharing.subscribe(() => {
      const { overtaken } = sharing.state;
      const matters = overtaken && overtaken !== heard && !(overtaken.passed && screen.state.prompts.length > 0);
      if (matters)
        screen.hush(
          `${overtaken.by} ${overtaken.passed ? "has just passed the turn" : "answered first"}, so that key was not used.`,
        );
      heard = overtaken;
    });
  }, [sharing, screen]);
}
