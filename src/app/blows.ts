import { type GameEvent, healthAfter, type LoggedEvent } from "../engine/events";
import { type Fight, get, isEnemy } from "../engine/fight";
import { groupedBy } from "../engine/grouping";
import { inNumber, inShort } from "../engine/groups";
import type { System } from "../engine/system";
import { joined, type Line, plain, type Span, span } from "../engine/text";
import { changeOfHealth, fromTo, sumsOf } from "./narration";
import { type Passage, SPACE } from "./passages";
import { runTogether, type Sentence } from "./sentences";

/** One attack, gathered from its events so that it can be told outcome first. */
export class Blow {
  readonly attacker: string;
  readonly target: string;
  readonly byEnemy: boolean;
  readonly effects: Sentence[] = [];
  landed = false;
  harm: { amount: number; from: number; to: number; change: Span } | undefined;
  private escape: string | undefined;
  private readonly working: Line[];

  constructor(
    private readonly system: System,
    private readonly event: Extract<LoggedEvent, { type: "attacked" }>,
    fight: Fight,
    preludes: readonly string[],
  ) {
    this.attacker = get(fight, event.who).sheet.name;
    this.target = get(fight, event.target).sheet.name;
    this.byEnemy = isEnemy(get(fight, event.who));
    this.working = [event.with, ...preludes].map((text) => [span(text, "faint")]);
  }

  hear(event: LoggedEvent, fight: Fight, told: Sentence): void {
    const { presentation } = this.system;
    const { who, target } = this.event;
    const working = presentation.working(event as GameEvent, fight);
    this.escape ??= presentation.escape(event as GameEvent);
    if (working) this.working.push(...(working.length > 0 ? [working] : []));
    else if (event.type === "attackLanded") this.landed = true;
    else if (event.type === "damaged" && this.landed && !this.harm && event.who === target && event.by === who) {
      const hurt = get(fight, target);
      const change = changeOfHealth(event, hurt);
      this.harm = { amount: event.amount, from: hurt.health, to: healthAfter(hurt, event), change };
      if (sumsOf(event)) this.working.push([span(`damage ${sumsOf(event)}`, "faint")]);
    } else if (told.line.some(({ tone }) => tone !== "faint")) this.effects.push(told);
    else if (told.line.length > 0) this.working.push([span(plain(told.line).replace(/\.$/, ""), "faint")]);
  }

  get line(): Line {
    const effects = runTogether(this.effects);
    const working = [span("(", "faint"), ...joined(this.working, span(" · ", "faint")), span(")", "faint")];
    return joined([this.outcome, ...(effects.length > 0 ? [effects] : []), working], SPACE);
  }

  private get outcome(): Line {
    const { attacker, target, harm } = this;
    if (harm) return [span(`${attacker} hits ${target} for ${harm.amount}:`, "strong"), SPACE, harm.change];
    if (this.landed) return [span(`${attacker} hits ${target}.`, "strong")];
    return [span(this.escape ? `${attacker} attacks ${target}: ${this.escape}.` : `${attacker} misses ${target}.`)];
  }
}

/** What a group's attacks came to, for each who was attacked and then what followed from them. */
export function sumUp(blows: readonly Blow[]): Passage[] {
  const attacks = blows.filter(({ byEnemy }) => byEnemy === blows[0]?.byEnemy);
  const answers = blows.filter(({ byEnemy }) => byEnemy !== blows[0]?.byEnemy);
  const sentences = blows
    .flatMap((blow) => blow.effects)
    .map(({ line, subject }) => ({ subject, line: line.filter(({ tone }) => tone !== "faint") }));
  const effects = [...new Map(sentences.map((sentence) => [plain(sentence.line), sentence])).values()];
  const attackers = inNumber([...new Set(attacks.map(({ attacker }) => attacker))]);
  const outcome = [[span(`${attackers} attack.`, "strong")], ...sortedBy(attacks, "target").map(suffered)];
  const sequel = [
    ...sortedBy(answers, "attacker").map(struckBack),
    ...(effects.length > 0 ? [runTogether(effects)] : []),
  ];
  return [outcome, sequel].filter((lines) => lines.length > 0).map((lines) => ({ line: joined(lines, SPACE) }));
}

function sortedBy(blows: readonly Blow[], part: "attacker" | "target"): [name: string, blows: Blow[]][] {
  return [...groupedBy(blows, (blow) => blow[part])];
}

function tally(blows: readonly Blow[]): { hits: string; harms: NonNullable<Blow["harm"]>[]; total: number } {
  const harms = blows.flatMap(({ harm }) => harm ?? []);
  const hits = `${blows.filter(({ landed }) => landed).length} of ${blows.length}`;
  return { hits, harms, total: harms.reduce((total, { amount }) => total + amount, 0) };
}

function suffered([name, blows]: [string, Blow[]]): Line {
  const { hits, harms, total } = tally(blows);
  const [first, last] = [harms[0], harms.at(-1)];
  if (!first || !last) return [span(`${hits} hit ${name}.`)];
  return [span(`${hits} hit ${name} for ${total}: `), span(fromTo(first.from, last.to), total > 0 ? "bad" : "plain")];
}

function struckBack([name, blows]: [string, Blow[]]): Line {
  const { hits, total } = tally(blows);
  const downed = blows.filter(({ harm }) => harm?.to === 0).map(({ target }) => target);
  const result = downed.length > 0 ? `, downing ${inShort(downed)}` : "";
  return [span(`${name} hits back, ${hits} for ${total}${result}.`)];
}
