import { newSeed } from "../app/ids";
import { diceOnly, throwDice, totalWhen, writeDice } from "../engine/dice";
import { parseDice } from "../engine/dice-notation";
import { seededDie } from "../engine/random";
import { print } from "./output";

export function roll(words: string[], { seed = newSeed() }: { seed?: number }): void {
  const dice = parseDice(words.join(" "));
  const die = seededDie(seed);
  const shown: number[] = [];
  const total = throwDice(dice, (sides) => {
    shown.push(die(sides));
    return shown.at(-1) as number;
  });
  print(`${writeDice(dice)}${diceOnly(dice) ? ` [${shown.join(", ")}]` : ""} = ${totalWhen(dice, total)}`);
}
