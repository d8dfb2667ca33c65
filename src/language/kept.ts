import { readAnswer } from "../engine/answers";
import { readTrigger } from "../engine/cues";
import { splitTweak } from "../engine/d20";
import { D20, type Dice } from "../engine/dice";
import { type Combatant, emptyFight, type Fight, find, type Nicknames } from "../engine/fight";
import { FieldProblem, type Path } from "../engine/forms";
import type { Given } from "../engine/given";
import { memoize } from "../engine/memoize";
import { attempt, Problem } from "../engine/problem";
import { reduce } from "../engine/reducer";
import type { Character, Sheet, Stocked } from "../engine/sheet";
import type { System } from "../engine/system";
import type { Command, Verb } from "../engine/verb";
import type { Sources } from "./context";
import { type Cast, candidates } from "./names";
import { parseLine, type Request } from "./request";
import { type Resolved, resolveWhole } from "./resolve";
import { quote } from "./words";

/** A command that is kept for later, in a `do` or a cue. */
export interface Kept {
  readonly command: string;
  readonly names: Nicknames;
  readonly stock: readonly Stocked[];
}

const NO_STEP = /^\s*(undo|redo|amend|insert|strike|recall|go)\b/i;

type KeptRequest = Request & { readonly verb: Verb };

/** A forecast reads the same few lines thousands of times. */
const requests = memoize((_: System) => new Map<string, KeptRequest>());

export function requestOf(system: System, command: string): KeptRequest {
  const known = requests(system);
  if (!known.has(command)) known.set(command, parsed(system, command));
  return known.get(command) as KeptRequest;
}

/** Undefined for a command that cannot be read. */
export function verbIn(system: System, command = ""): Verb | undefined {
  const request = command ? attempt(() => requestOf(system, command)) : undefined;
  return request?.ok ? request.value.verb : undefined;
}

function parsed(system: System, command: string): KeptRequest {
  const [, word] = NO_STEP.exec(command) ?? [];
  const request = word ? undefined : parseLine(system.verbs, command);
  const why = word ? "it is not one step" : request?.verb.unkept;
  if (why) throw new Problem(`${word ?? request?.verb.name} cannot be kept for later, as ${why}.`);
  if (!request) throw new Problem("There is no command in it.");
  return { ...request, verb: request.verb as Verb };
}

/** A cue that a kept command sets outlives it, so it is given the names themselves. */
function spelledOut(fight: Cast, command: string, names: Nicknames): string {
  return command.replace(/@(self|target)\b/gi, (word) => {
    const who = find(fight, names[word.toLowerCase()]?.[0]);
    return who ? quote(who.sheet.name) : word;
  });
}

/** It reaches nothing outside the fight. `@self` acts, and is credited, unless `by=` says otherwise. */
export function interpret(
  system: System,
  fight: Cast,
  { command, names, stock }: Kept,
  newId: Sources["newId"],
): Resolved & { readonly verb: Verb } {
  const { verb } = requestOf(system, command);
  const request = requestOf(system, verb === system.standard.when ? spelledOut(fight, command, names) : command);
  const [self] = names["@self"] ?? [];
  if (verb.acts && !self && !request.pairs.by) throw new Problem(`Say who acts: ${verb.name} … by=NAME`);
  const outside = (): never => {
    throw new Problem("A kept command can only act on the fight.");
  };
  const library = (shelf: string): Stocked["entry"][] =>
    stock.filter((one) => one.shelf === shelf).map(({ entry }) => entry);
  const sources = { newId, library, took() {}, readSheets: outside, party: outside, news: outside };
  const context = { system, sources, fight: { ...fight, nicknames: names } };
  return {
    ...resolveWhole(context, {
      ...request,
      actor: verb.acts || verb.name === system.standard.damage.name ? self : undefined,
    }),
    verb,
  };
}

/** Throws if it could never run. Gives whom its words stand for now. */
export function vet(system: System, fight: Cast, kept: Kept): Nicknames {
  const { verb, command, given } = interpret(system, fight, kept, () => "newcomer");
  verb.vet?.(command.args);
  vetRolls(system, verb, command, given);
  if (verb === system.standard.when) vetCue(system, fight, String(command.args.cue), kept);
  const { words, pairs } = requestOf(system, kept.command);
  const typed = [...words.map(({ text }) => text), ...Object.values(pairs)].flatMap((text) => text.split(/[,.:]/));
  const runs = typed.flatMap((_, from) => [1, 2, 3, 4].map((length) => typed.slice(from, from + length).join(" ")));
  const meant = JSON.stringify([command.args, command.by, command.group]);
  return Object.fromEntries(
    runs.flatMap((run) => {
      const [who, another] = /^(party|enemies)$/i.test(run) ? [] : candidates(fight, run);
      return who && !another && meant.includes(`"${who.id}"`) ? [[run.toLowerCase(), [who.id]]] : [];
    }),
  );
}

/** What the dice of `roll=` are is known beforehand for an attack, and where the command names them. */
function vetRolls(system: System, verb: Verb, { args }: Command, given: readonly Given[]): void {
  const named = Object.keys(verb.params).find((name) => verb.params[name]?.kind === "dice" && !verb.params[name].named);
  const dice = verb === system.standard.attack ? D20 : (args[named ?? ""] as Dice | undefined);
  const written = given.find(({ typed }) => typed === "roll")?.value;
  if (!dice?.pools.length || !written) return;
  for (const shown of written.split(","))
    readAnswer({ ask: "roll", name: "roll", label: "roll", dice }, splitTweak(shown)[0]);
}

function vetCue(system: System, fight: Cast, line: string, { stock }: Kept): void {
  const { command, subject } = readTrigger(line);
  const [anyone] = fight.combatants;
  const names: Nicknames = subject && anyone ? { "@self": [anyone.id], "@target": [anyone.id] } : {};
  vet(system, { ...fight, anyone }, { command, names, stock });
}

/** Each `do` and cue of a sheet, with the way to it. */
export function keptOn({ abilities = [], items, cues = [] }: Sheet): { path: Path; line: string }[] {
  return [
    ...Object.entries({ abilities, items }).flatMap(([list, entries]) =>
      entries.flatMap((entry, index) => (entry.do ? [{ path: [list, index, "do"], line: entry.do }] : [])),
    ),
    ...cues.map((line, index) => ({ path: ["cues", index], line })),
  ];
}

/** A sheet may name someone who has yet to join. What its `former` self had is not looked at again. */
export function vetSheet(system: System, fight: Fight, who: Combatant, former?: Sheet): void {
  const known = former ? keptOn(former).map(({ line }) => line) : [];
  for (const { path, line } of keptOn(who.sheet).filter((one) => !known.includes(one.line))) {
    const checked = attempt(() => {
      const { command, subject } = path[0] === "cues" ? readTrigger(line) : { command: line, subject: "@self" };
      if (subject?.startsWith("@") && subject.toLowerCase() !== "@self")
        throw new Problem(`A cue waits on @self or on a name, not on ${subject}.`);
      const names = { "@self": [who.id], ...(subject && { "@target": [who.id] }) };
      vet(system, { ...fight, anyone: who }, { command, names, stock: fight.stock });
    });
    if (!checked.ok) throw new FieldProblem(path, `of ${who.sheet.name}, "${line}", cannot run: ${checked.error}`);
  }
}

/** For a file, whose sheets are in no fight yet. Without the `library`, a sheet that one of them adds is taken on trust. */
export function vetterOf(
  system: System,
  characters: readonly Character[],
  library?: () => readonly Stocked["entry"][],
): (character: Character) => void {
  let fight: Fight | undefined;
  const trusted = ({ line }: { line: string }): Character[] => {
    const name = /\badd? +(?:"([^"]+)"|([^=]+?))(?= x\d*d?\d| \S+=|$)/i.exec(line)?.slice(1).find(Boolean);
    return name ? [system.shelves.characters.read({ name })] : [];
  };
  return (character) => {
    if (keptOn(character).length === 0) return;
    fight ??= rehearsal(system, characters);
    const stock = (library?.() ?? keptOn(character).flatMap(trusted)).map((entry) => ({ shelf: "characters", entry }));
    vetSheet(system, { ...fight, stock }, fight.combatants[characters.indexOf(character)] as Combatant);
  };
}

function rehearsal(system: System, characters: readonly Character[]): Fight {
  const fight = emptyFight({});
  for (const [index, character] of characters.entries())
    reduce(system, fight, { type: "joined", who: `${index}`, character });
  return fight;
}
