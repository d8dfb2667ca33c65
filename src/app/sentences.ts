import { runsOf } from "../engine/grouping";
import { inShort, SMALLEST_GROUP } from "../engine/groups";
import { splitNumber } from "../engine/numbering";
import { joined, type Line, plain, span } from "../engine/text";
import { SPACE } from "./passages";

export interface Sentence {
  readonly line: Line;
  /** The name of the one whom it is about. */
  readonly subject?: string;
}

/** The same thing said of several copies is said once. */
export function runTogether(sentences: readonly Sentence[]): Line {
  const patterned = sentences.map(({ line, subject }) => {
    const text = plain(line);
    return {
      line,
      subject,
      pattern: subject && text.includes(subject) && text.replace(subject, splitNumber(subject)[0]),
    };
  });
  const runs = runsOf(patterned, (first, next) => Boolean(first.pattern) && first.pattern === next.pattern);
  return joined(runs.flatMap(saidOnce), SPACE);
}

function saidOnce(run: readonly [Sentence, ...Sentence[]]): Line {
  const names = [...new Set(run.map(({ subject = "" }) => subject))];
  const [{ line, subject = "" }] = run;
  if (names.length < Math.max(SMALLEST_GROUP, run.length)) return run.flatMap((sentence) => sentence.line);
  return line.map(({ text, tone }, index) =>
    span(
      text.replace(subject, (_, at: number) => `${index + at === 0 ? "Each" : "each"} of ${inShort(names)}`),
      tone,
    ),
  );
}
