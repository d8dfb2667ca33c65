import { keyOf } from "../engine/answers";
import { decide } from "../engine/decision";
import type { Option } from "../engine/procedure";
import { fold } from "../engine/words";
import type { Moment } from "../history/history";
import type { Encounter } from "./encounter";

/** A step's rolls and choices, each as an amendment would write it, with whose it was and what for. */
export function answersOf({ system, header, history }: Encounter, { step, number, draw, parent }: Moment): Option[] {
  const deciding = decide(
    { system, seed: header.seed, step: number, draw, before: history.stateAt(parent) },
    step.command,
  );
  const answers: Option[] = [];
  for (let next = deciding.next(); !next.done; ) {
    const { question, repeat = 0 } = next.value;
    const answer = step.answers[keyOf(question, repeat)];
    if (answer === undefined) break;
    const { owner, answerer = owner, name, label } = question;
    const whose = answerer && !label.includes(answerer.sheet.name) ? `${answerer.sheet.name}: ` : "";
    // One that is asked again is amended as a list.
    const list = Array.from({ length: repeat + 1 }, (_, time) => step.answers[keyOf(question, time)]);
    answers.push({ value: `${owner ? `${fold(owner.sheet.name)}.` : ""}${name}=${list}`, detail: whose + label });
    next = deciding.next(answer);
  }
  return answers;
}

/** A bare number takes the place of the answer that is highlighted. Anything else says for itself what it changes. */
export function changeTo(highlighted: string | undefined, typed: string): string {
  return highlighted && /^\d+$/.test(typed) ? highlighted.replace(/[^=,]*$/, typed) : typed;
}
