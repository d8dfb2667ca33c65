import { copyOf } from "../../engine/copies";
import { describeCue, readTrigger, waitingCues } from "../../engine/cues";
import type { Event } from "../../engine/events";
import {
  type Combatant,
  type Cue,
  type Fight,
  find,
  isBloodied,
  isHazard,
  isUp,
  type Nicknames,
  type Trigger,
} from "../../engine/fight";
import { LIMITS } from "../../engine/limits";
import { nameFor } from "../../engine/numbering";
import { attempt } from "../../engine/problem";
import { choose, giveUp, orGiveUp, type Procedure, relay, write } from "../../engine/procedure";
import { seededId } from "../../engine/random";
import { reduce } from "../../engine/reducer";
import type { System } from "../../engine/system";
import { type Recruit, type Verb, verbMakers } from "../../engine/verb";
import { listed } from "../../engine/words";
import { interpret, verbIn, vet } from "../../language/kept";
import { allNamed, type Cast } from "../../language/names";
import { takesText } from "../../language/request";
import { rehearse } from "./performing";
import type { Referee } from "./referee";

const COMING = "coming";
const ANSWERS = [
  { value: "run", detail: "do it now" },
  { value: "pass", detail: "pass it over" },
];

function waitsOn(fight: Fight, { subject = "", names }: Cue, who: Combatant): boolean {
  const cast: Cast = { ...fight, nicknames: names };
  const subjects = attempt(() => allNamed(cast, subject));
  return subjects.ok && subjects.value.includes(who);
}

/** Runs the cues for an occasion. Each is part of the step that raised it, and none can stop that step. */
export function* raise<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  on: Trigger["on"],
  who?: C,
): Procedure<E> {
  const isDue = (cue: Cue): boolean => {
    const bearer = find(fight, cue.bearer);
    if (cue.done || (bearer && !isUp(bearer) && !(on === "down" && bearer === who))) return false;
    if (who) return cue.on === on && waitsOn(fight, cue, who);
    return fight.phase === "fight" && (cue.on === "every round" || cue.round === fight.round);
  };
  for (const { number } of fight.cues.filter(isDue)) {
    // One before it may have removed it, or what it waits on.
    const cue = fight.cues.find((one) => one.number === number);
    if (!cue || !isDue(cue)) continue;
    const names = { ...cue.names, ...(who && { "@target": [who.id] }) };
    const label = `Cue ${number}, ${describeCue(fight, { ...cue, names })}`;
    const answer = yield* choose({
      ask: "choice",
      name: "cue",
      label,
      options: ANSWERS,
      fallback: "run",
      declined: "pass",
      deliberate: true,
      unforeseen: true,
    });
    const source = `${cue.bearer ?? fight.combatants.find((one) => one.number === 0)?.id} ${cue.on} ${fight.round}`;
    const outcome =
      answer === "run" && (yield* rehearse(game, fight, { ...cue, names }, source, { type: "cueFell", number }));
    if (!outcome) yield { type: "cueFell", number, passed: true };
    else if ("reason" in outcome) yield { type: "cueFell", number, failure: outcome.reason };
    else yield* outcome as E[];
  }
}

/** Bloodied and down are looked at once a command is over, so that no cue cuts into an attack. */
export function withCues<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  procedure: Procedure<E>,
): Procedure<E> {
  return fight.cues.some(({ on, done }) => !done && (on === "bloodied" || on === "down"))
    ? watched(game, fight, procedure)
    : procedure;
}

function* watched<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  procedure: Procedure<E>,
): Procedure<E> {
  const hurt = new Set<C>();
  yield* relay(procedure, (said) => {
    const who =
      "type" in said && (said.type === "damaged" || said.type === "died") ? find(fight, Object(said).who) : undefined;
    if (who && who.health > 0) hurt.add(who);
    return said;
  });
  for (const who of hurt) {
    if (who.health === 0) yield* raise(game, fight, "down", who);
    else if (isBloodied(who)) yield* raise(game, fight, "bloodied", who);
  }
}

export function cueVerbs<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
): Record<"when" | "cancel", Verb<C, E>> {
  const { verb } = verbMakers<C, E>();
  /** Someone whom a waiting cue will add can be named already. */
  const expecting = (fight: Fight<C>): Fight => {
    const coming = copyOf(fight);
    for (const cue of waitingCues(fight)) {
      const added = attempt(() => interpret(game.system(), fight, cue, () => COMING));
      const recruits = added.ok && added.value.verb.name === "add" ? (added.value.command.args.name as Recruit[]) : [];
      for (const { ids, character } of recruits)
        for (const _ of ids)
          reduce(game.system(), coming, {
            type: "joined",
            who: `${COMING}${coming.joined}`,
            character: { ...character, name: nameFor(coming, character.name, ids.length > 1) },
          });
    }
    return coming;
  };
  return {
    when: verb({
      name: "when",
      group: "Table",
      summary: "Set a cue: round N, every round, NAME turn, NAME bloodied or NAME down, and then a command",
      params: { cue: { kind: "text", hint: "OCCASION COMMAND", ask: "such as: round 3 add Wolf x2" } },
      vet: ({ cue }) => void readTrigger(String(cue)),
      *play(fight, { cue }) {
        const written = yield* orGiveUp(() => readTrigger(cue));
        const { subject, round } = written;
        const trigger = { ...written, command: withoutComment(game.system(), written.command) };
        if (round && fight.phase === "fight" && round <= fight.round)
          yield* giveUp(`Round ${round} has already begun.`);
        const subjects = subject ? yield* orGiveUp(() => allNamed(fight, subject)) : [undefined];
        if (fight.cues.length + subjects.length > LIMITS.cues)
          yield* giveUp(`An encounter holds at most ${LIMITS.cues} cues.`);
        for (const who of subjects) {
          if (who && written.on === "turn" && isHazard(who))
            yield* giveUp(`${who.sheet.name} is a hazard, and has no turn. Use every round.`);
          const own: Nicknames = who ? { "@self": [who.id], "@target": [who.id] } : {};
          const kept = { command: trigger.command, names: own, stock: fight.stock };
          const meant = Object.entries(yield* orGiveUp(() => vet(game.system(), expecting(fight), kept)));
          const names = Object.fromEntries(meant.filter(([, [id]]) => find(fight, id)));
          yield {
            type: "cueSet",
            trigger: { ...trigger, ...(who && { subject: "@self" }) },
            names: { ...names, ...own },
          };
        }
      },
    }),
    cancel: verb({
      name: "cancel",
      group: "Table",
      summary: "Remove a cue, by its number",
      params: {
        number: {
          kind: "number",
          ask: "which cue?",
          options: ({ fight }) =>
            waitingCues(fight).map((cue) => ({ value: `${cue.number}`, detail: describeCue(fight, cue) })),
        },
      },
      *play(fight, { number }) {
        const waiting = waitingCues(fight);
        const markOf = ({ on, round, command, names }: Cue): string =>
          `${number} ${seededId(on, `${round}`, command, `${names["@self"]}`)}`;
        const numbered = waiting.find((cue) => cue.number === number);
        // A change to the past can number the cues afresh, so the step keeps a mark of the one that was meant.
        const fallback = numbered ? markOf(numbered) : "";
        const mark = yield* write({ ask: "writing", name: "mark", label: "", fallback, quiet: true, unforeseen: true });
        const cue =
          mark !== fallback && mark.startsWith(`${number} `) ? waiting.find((one) => markOf(one) === mark) : numbered;
        const numbers = listed(waiting.map((one) => `${one.number}`));
        if (cue) yield { type: "cueCancelled", number: cue.number };
        else if (mark) yield* giveUp("The cue that it cancelled is no longer waiting.");
        else yield* giveUp(`No cue ${number} is waiting.${numbers && ` Choose from ${numbers}.`}`);
      },
    }),
  };
}

function withoutComment(system: System, command: string): string {
  const verb = verbIn(system, command);
  return verb && takesText(verb) ? command : command.replace(/\s+# [^"]*$/, "");
}
