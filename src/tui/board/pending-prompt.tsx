import type { ReactElement } from "react";
import { asksWhom } from "../../app/drafts";
import type { Pending, PendingReview } from "../../app/pending";
import { type Line, span } from "../../engine/text";
import { bindKeys } from "../keymap";
import { Page } from "../prompts/page";
import { Prompt } from "../screen/prompt";
import { useBack } from "../screen/screen";
import { wrap } from "../typesetting";
import { orComplain, useBoard } from "./board";
import { ParamPrompt } from "./param-prompt";
import { ChoicePrompt, WritingPrompt } from "./question-prompts";
import { RollPrompt } from "./roll-prompt";
import { TargetPrompt } from "./target-prompt";

/** Asks one thing that the session is waiting for. */
export function PendingPrompt({ pending }: { pending: Pending }): ReactElement {
  const { session } = useBoard();
  const answer = (typed?: string): void => orComplain(session.answer(typed));
  const back = useBack();
  switch (pending.ask) {
    case "param":
      return asksWhom(session.encounter, pending) ? (
        <TargetPrompt pending={pending} />
      ) : (
        <ParamPrompt pending={pending} />
      );
    case "roll":
      return <RollPrompt roll={pending} />;
    case "choice":
      return <ChoicePrompt choice={pending} />;
    case "writing":
      return <WritingPrompt writing={pending} />;
    case "confirmation":
      return <Prompt label={pending.label} context={[]} keys={bindKeys("Confirm", { accept: () => answer(), back })} />;
    case "review":
      return (
        <Page
          title={pending.label}
          lines={({ width }) => reviewLines(pending).flatMap((line) => wrap(line, width))}
          label="Apply it? One undo takes it all back."
          onAccept={() => answer()}
        />
      );
  }
}

function reviewLines({ was, now, changes }: PendingReview): Line[] {
  return [
    ...(was ? [[span("Was: ", "faint"), ...was]] : []),
    ...(now ? [[span("Now: ", "faint"), ...now]] : []),
    [],
    [span(changes.length > 0 ? "What changes in the present" : "The present stays as it is.", "strong")],
    ...changes.map((change) => [span(`  ${change}`)]),
  ];
}
