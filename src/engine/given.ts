import { keyOf, readAnswer } from "./answers";
import { Problem } from "./problem";
import type { Answer, Question } from "./procedure";
import { counted } from "./words";

/** A roll or a choice that was written in a command. */
export interface Given {
  /** Its key as it was typed, such as `rat*.save`. */
  readonly typed: string;
  /** Those that questions look for. */
  readonly keys: readonly string[];
  readonly value: string;
}

/** Hands out what a command gives, and keeps count, so that none of it is passed over in silence. */
export class GivenAnswers {
  private readonly taken = new Map<Given, { count: number; by: Question }>();
  private readonly firstAsker = new Map<string, Question>();

  constructor(private readonly given: readonly Given[] = []) {}

  answer(question: Question, repeat: number): Answer | undefined {
    const { name, owner } = question;
    const own = this.under(namedKeys(question));
    const shared = (question.inGroup || (question.ask === "choice" && question.forAll)) && (own ?? this.under([name]));
    if (shared) return this.takeInGroup(shared, question, own !== undefined);
    // Under another name with nobody's before it, as save= is, a list is dealt out in the order asked.
    if (own) return this.take(own, question, own.keys[0]?.includes(".") ? repeat : this.countTaken(own));
    const bare = this.under([name]);
    if (!bare) return;
    if (question.ask === "roll" && question.together && bare.value.includes(","))
      return this.take(bare, question, this.countTaken(bare));
    if (question.ask === "roll") {
      const first = this.firstAsker.get(name) ?? question;
      this.firstAsker.set(name, first);
      if (!first.owner && owner) return;
      if (first.owner && owner && first.owner.id !== owner.id) {
        if (question.unforeseen) return;
        const [one, other] = [first.owner.sheet.name, owner.sheet.name];
        throw new Problem(
          `${name}= could be ${one}'s roll or ${other}'s. Put each under a name, as in ${one.replaceAll(" ", "").toLowerCase()}.${name}=.`,
        );
      }
    }
    return this.take(bare, question, repeat);
  }

  /** For a later step's new question in an amendment: any choice, but only a roll under a name. */
  forLaterStep(question: Question): Answer | undefined {
    const given = this.under([...namedKeys(question), ...(question.ask === "roll" ? [] : [question.name])]);
    return given && this.take(given, question, 0);
  }

  /** What was never needed, as it was typed. A list with more rolls than were asked for meant something else. */
  leftOver(): string[] {
    return this.given.flatMap((given) => {
      const { typed, value } = given;
      const taken = this.taken.get(given);
      if (!taken) return [`${typed}=${value}`];
      const surplus = taken.by.ask === "writing" ? [] : value.split(",").slice(taken.count);
      // How many rolls a group will need cannot be known beforehand.
      if (surplus.length > 0 && taken.by.ask === "roll" && !taken.by.inGroup)
        throw new Problem(
          `${typed}=${value} gives ${counted(taken.count + surplus.length, "roll")}, but there ${taken.count === 1 ? "is" : "are"} only ${taken.count}. Give the total that counts: for advantage, the die that is kept.`,
        );
      return surplus.length > 0 ? [`${surplus.join(",")} of ${typed}=${value}`] : [];
    });
  }

  /** A list is dealt out in the order asked. One choice serves for all who can take it, as does one roll under several names. */
  private takeInGroup(given: Given, question: Question, named: boolean): Answer | undefined {
    const isList = given.value.includes(",") || (question.ask === "roll" && !(named && given.keys.length > 1));
    const count = this.countTaken(given);
    const answer = this.take(given, question, isList ? count : 0);
    const barred = question.ask === "choice" && question.options.find(({ value }) => value === answer)?.unavailable;
    return barred && !isList && count > 0 ? undefined : answer;
  }

  private countTaken(given: Given): number {
    return this.taken.get(given)?.count ?? 0;
  }

  private under(keys: readonly string[]): Given | undefined {
    for (const key of keys) {
      const given = this.given.findLast((one) => one.keys.includes(key));
      if (given) return given;
    }
  }

  private take(given: Given, question: Question, repeat: number): Answer | undefined {
    const value = question.ask === "writing" && !question.repeated ? given.value : given.value.split(",")[repeat];
    if (value === undefined) return;
    this.taken.set(given, { count: Math.max(repeat + 1, this.countTaken(given)), by: question });
    return readAnswer(question, value);
  }
}

function namedKeys(question: Question): string[] {
  const { name, owner, answerer, aliases = [] } = question;
  return [...(owner ? [keyOf(question)] : []), ...(answerer ? [`${answerer.id}.${name}`] : []), ...aliases];
}
