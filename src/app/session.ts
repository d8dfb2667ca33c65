import type { Tweak } from "../engine/d20";
import type { OpenQuestion } from "../engine/decision";
import { type Combatant, type Fight, find, isEnemy, isUp } from "../engine/fight";
import { memoize } from "../engine/memoize";
import { attempt, Problem } from "../engine/problem";
import { impossible, type Refusal } from "../engine/procedure";
import { doersOf, verbOf } from "../engine/runner";
import type { CombatantId } from "../engine/sheet";
import type { Command, Param } from "../engine/verb";
import type { Edit } from "../history/amendment";
import type { Moment } from "../history/history";
import { type Request, requestFor } from "../language/request";
import { resolve } from "../language/resolve";
import { campaignId } from "../storage/catalog";
import { LogReplaced } from "../storage/log-file";
import type { DiceMode } from "../storage/preferences";
import { shelve } from "../storage/sheets/library";
import type { Shelved } from "../storage/sheets/sheet-file";
import { gather } from "./arrivals";
import { Batch, type BatchOptions } from "./batch";
import { campaignOf } from "./campaign";
import { settleParty } from "./campaigns";
import { type Addition, requestWith, sceneOf } from "./drafts";
import { Encounter } from "./encounter";
import { rescueEncounter } from "./encounters";
import { Go } from "./go";
import { LateChanges, type Weighed } from "./late-changes";
import { type Outcome, outcomeOf } from "./outcome";
import { type Pending, pendingReview } from "./pending";
import { editPlanner, type Planner, plannerFor } from "./planning";
import { type Halt, type Progress, planUntilAsked, rollsAhead, type Unasked } from "./questioning";
import { type Lookups, sourcesFor } from "./sources";
import { type EarlyDie, StandingAnswers } from "./standing-answers";
import { Store } from "./store";
import { answerUnasked, isAutomatic } from "./unasked";
import { GO } from "./verbs";

export interface SessionState {
  readonly encounter: Encounter;
  readonly fight: Fight;
  readonly head: Moment | undefined;
  readonly dice: DiceMode;
  /** All that the action in progress has asked. The last is what it waits for; stepping back uncovers the one before. */
  readonly asked: readonly Pending[];
  /** The character whose player began it. What it asks keeps off the GM's screen until they take it over. */
  readonly player?: CombatantId;
  readonly takenOver?: boolean;
  /** Of the last action that was saved. */
  readonly outcome?: Outcome;
  /** The last attempt to save failed. */
  readonly unsaved: boolean;
}

/** Undefined when all went well. After a refusal nothing has changed, and what was asked can be answered again. */
export type Reply = Refusal | undefined;

type Typed = string | readonly string[];

type Resume = (typed: Typed, tweak?: Tweak) => Reply;

interface Action {
  /** On the fight as it then stands. */
  planner(): Planner;
  readonly sources: Lookups;
  readonly keyed?: boolean;
}

/** What lies behind something that has been asked. */
interface Waiting {
  readonly resume: Resume;
  readonly halt?: Halt;
  readonly action?: Action;
}

const aheadOf = memoize(rollsAhead);

const MOVED_ON = impossible("The fight has moved on since this was begun. Begin it again.");

/** The one way to play an encounter: a front end begins an action, answers what it asks, and hears what came of it. */
export class Session extends Store<SessionState> {
  private readonly waiting = new WeakMap<Pending, Waiting>();
  private begunAt: Moment | undefined;
  private batch: Batch | undefined;
  /** Of the action in progress, once it is whole. */
  command: Command | undefined;
  /** Whether a character's player has a phone. */
  isSeated: (who: Combatant) => boolean = () => false;
  private readonly late = new LateChanges();
  private going: Go | undefined;
  /** Thrown on phones, ahead of being asked for. */
  private early: EarlyDie[] = [];
  /** A player's action, while the GM does something else. */
  private setAside: { player: CombatantId; turn: string; halt: Halt; action: Action } | undefined;

  constructor(encounter: Encounter, dice: DiceMode = "auto") {
    gather(encounter);
    super({ encounter, fight: encounter.fight, head: encounter.history.head, dice, asked: [], unsaved: false });
  }

  get encounter(): Encounter {
    return this.state.encounter;
  }

  get pending(): Pending | undefined {
    return this.state.asked.at(-1);
  }

  /** The action in progress is a player's, and not on the GM's screen. */
  get isPlayers(): boolean {
    return this.state.player !== undefined && !this.state.takenOver;
  }

  /** The player who has an action under way, even one that is set aside. */
  get busyFor(): CombatantId | undefined {
    return this.setAside?.player ?? (this.pending && this.state.player);
  }

  /** The question that is waiting, with all that has happened on the way to it. */
  get open(): OpenQuestion | undefined {
    return this.awaited?.halt?.open;
  }

  /** A roll that this one will be asked for in a moment, and can make now. */
  aheadFor(who: CombatantId): OpenQuestion | undefined {
    const halt = this.awaited?.halt;
    if (!halt || this.early.some((die) => die.who === who)) return;
    return aheadOf(halt).find(({ question }) => question.owner?.id === who);
  }

  answerAhead({ question }: OpenQuestion, typed: string): undefined {
    this.early.push({ who: question.owner?.id, name: question.name, typed });
    this.set({});
  }

  /** Nothing has been rolled or chosen yet. */
  get isUnanswered(): boolean {
    return this.awaited?.halt?.progress.answers?.length === 0;
  }

  /** Drops any action of the GM's that is in progress. `typed` is a start on the first parameter that the request lacks. */
  begin(request: Request, typed?: string): Reply {
    return this.anew(() => this.complete(request, typed), request.player);
  }

  beginEdit(edit: Edit): Reply {
    return this.anew(() =>
      this.pursue({ planner: () => editPlanner(this.encounter, edit), sources: sourcesFor(this.encounter) }),
    );
  }

  /** For a parameter. */
  supply(addition: Addition): Reply {
    const { pending } = this;
    if (pending?.ask !== "param") return impossible("No command is waiting for that.");
    return this.onward(() => this.complete(requestWith(this.encounter, pending, addition)));
  }

  /** For all else. Nothing typed has the dice rolled, or says yes. A roll that several make takes a list. */
  answer(typed: Typed = "", tweak?: Tweak): Reply {
    const resume = this.awaited?.resume;
    return resume ? this.onward(() => resume(typed, tweak)) : impossible("Nothing is waiting for an answer.");
  }

  /** Begins the action in progress again, with more said. */
  revise(args: Command["args"]): Reply {
    const { command } = this;
    const verb = command && verbOf(this.encounter.system, command);
    if (!verb) return impossible("No command is waiting for that.");
    return this.begin(requestFor(verb, { settled: { ...command.args, ...args }, actor: doersOf(command) }));
  }

  takeOver(): void {
    this.set({ takenOver: true });
  }

  stepBack(): void {
    this.early = [];
    this.set({ asked: this.state.asked.slice(0, -1) });
    this.takeUpAgain();
  }

  /** A roll that is waiting is made, if it is now automatic. */
  setDice(dice: DiceMode): Reply {
    this.set({ dice });
    const { open } = this;
    return open?.question.ask === "roll" && isAutomatic(open.question, { dice }) ? this.answer() : undefined;
  }

  /** Saves every action that `work` begins, or if it throws, none. */
  allOrNone(work: () => void, options: BatchOptions): void {
    const { encounter, fight: before } = this.state;
    let ran: Batch | undefined;
    try {
      encounter.commitAll((stage) => {
        this.batch = new Batch(stage, options);
        work();
        ran = this.batch;
        saveFirst(encounter, ran.forLibrary);
      });
    } catch (error) {
      this.regather();
      this.set({ asked: [], fight: encounter.fight, head: encounter.history.head });
      throw ran ? this.notSaved(error, () => void this.allOrNone(work, options)) : error;
    } finally {
      this.batch = undefined;
    }
    if (ran?.count && campaignOf(encounter).here) campaignOf(encounter).played();
    if (ran) this.saved(ran.outcome(before, encounter));
  }

  private get awaited(): Waiting | undefined {
    return this.pending && this.waiting.get(this.pending);
  }

  private anew(work: () => Reply, player?: CombatantId): Reply {
    const { halt, action } = this.awaited ?? {};
    if (this.state.player && halt && action && !this.batch)
      this.setAside = { player: this.state.player, turn: this.turn, halt, action };
    if (this.pending || player || this.state.player) this.set({ asked: [], player, takenOver: false });
    if (!this.batch && campaignOf(this.encounter).isStale()) this.regather();
    this.begunAt = this.encounter.history.head;
    this.command = undefined;
    this.going = undefined;
    this.early = [];
    return this.onward(work);
  }

  private regather(): void {
    this.late.forget();
    gather(this.encounter);
    if (!this.batch && this.state.fight !== this.encounter.fight) this.set({ fight: this.encounter.fight });
  }

  private onward(work: () => Reply): Reply {
    if (this.begunAt !== this.encounter.history.head) return MOVED_ON;
    const result = attempt(() => work() ?? this.goOn());
    this.takeUpAgain();
    return result.ok ? result.value : impossible(result.error);
  }

  private get turn(): string {
    return `${this.encounter.fight.round} ${this.encounter.fight.turn}`;
  }

  /** With the dice that it had, if it still comes to the same question. */
  private takeUpAgain(): void {
    if (!this.setAside || this.pending || this.batch) return;
    const { player, turn, halt, action } = this.setAside;
    this.setAside = undefined;
    const progress = { ...halt.progress, planner: action.planner() };
    const again = turn === this.turn ? planUntilAsked(progress) : undefined;
    if (again && "open" in again && again.open.question.label === halt.open.question.label) {
      [this.command, this.begunAt] = [progress.command, this.encounter.history.head];
      this.set({ player });
      this.pursue(action, progress);
      return;
    }
    const { outcome, fight } = this.state;
    const notice = `${find(fight, player)?.sheet.name ?? "A player"}'s action was dropped.`;
    this.set({ outcome: outcome && { ...outcome, notices: [...outcome.notices, notice] } });
  }

  /** Gives `go`'s commands one after another, until one of them must ask. */
  private goOn(): Reply {
    while (this.going && !this.pending) {
      const request = this.going.next();
      if (!request) this.going = undefined;
      this.begunAt = this.encounter.history.head;
      const refusal = request && this.complete(request);
      if (refusal) return impossible(refusal.reason);
    }
  }

  private go(enemies: boolean): Reply {
    const { encounter, batch } = this;
    const { fight, history } = encounter;
    const acting = find(fight, fight.turn);
    if (!enemies || !acting || isEnemy(acting) || !isUp(acting)) {
      this.going = new Go(encounter, enemies);
      return;
    }
    const summary = `${acting.sheet.name} is up, so there is no enemy's turn to play`;
    if (!batch) return impossible(`${summary}. The command go plays this one.`);
    batch.hear({ kind: "script", summary, before: fight, after: fight, steps: history.line.length, notices: [] });
  }

  private ask(pending: Pending, resume?: Resume, halt?: Halt, action?: Action): undefined {
    if (resume) this.waiting.set(pending, { resume, halt, action });
    this.set({ asked: [...this.state.asked, pending] });
  }

  /** Asks for whatever the command lacks, and then goes on to its rolls and choices. */
  private complete(request: Request, typed?: string): Reply {
    const { encounter, batch } = this;
    const { system, fight } = encounter;
    const { verb, pairs } = request;
    const sources = sourcesFor(encounter, batch?.options.folder, batch?.forLibrary);
    const result = attempt(() => resolve({ system, fight, sources }, request));
    // A sheet that cannot be found may be in the file that cannot be read.
    if (!result.ok) return impossible([result.error, ...sources.notices].join(" "));
    const { command, missing } = result.value;
    const isPrompted = ([param, { prompted }]: [string, Param]): boolean =>
      !batch && !(param in command.args) && prompted?.(sceneOf(verb, fight, command)) === true;
    const name = missing[0] ?? Object.entries(verb.params).find(isPrompted)?.[0];
    const refusal = verb.unavailable?.(fight, find(fight, command.by), command.args);
    if (refusal && !(command.force && refusal.rule)) return refusal;
    if (name) return this.ask({ ask: "param", name, command, pairs, typed });
    if (verb === GO) return this.go(command.args.enemies === true);

    this.command = command;
    const action = {
      planner: () => plannerFor(encounter, sources, verb, result.value),
      sources,
      keyed: !request.deliberate && verb.group !== "History",
    };
    const label = !batch && !request.deliberate && verb.doubt?.(sceneOf(verb, fight, command));
    return label ? this.ask({ ask: "confirmation", label }, () => this.pursue(action)) : this.pursue(action);
  }

  private unanswered({ planner, keyed }: Action): Progress {
    const unasked: Unasked = (open) => {
      const { dice, player } = this.state;
      const [scripted, byGo, byPlayer] = [this.batch, this.going, player].map(Boolean);
      return answerUnasked(open, { dice, scripted, byGo, byPlayer, keyed });
    };
    const standing = new StandingAnswers(this.encounter.fight.combatants.filter(this.isSeated).map(({ id }) => id));
    return { planner: planner(), unasked, command: this.command, standing };
  }

  private pursue(action: Action, soFar = this.unanswered(action)): Reply {
    const plan = planUntilAsked({ ...soFar, standing: soFar.standing?.withDice(this.early.splice(0)) });
    if ("pending" in plan)
      return this.ask(plan.pending, (typed, tweak) => this.pursue(action, plan.after(typed, tweak)), plan, action);
    if ("reason" in plan) return plan;
    const weighed = this.late.weigh(this.encounter, plan);
    const reviewed = plan.kind === "rewrite" || (plan.kind === "step" && weighed.carried.length > 0);
    if (!reviewed || this.batch) return this.commit(weighed, action.sources);
    // Another program may play while the GM reads.
    const accept = (): Reply => this.commit(this.late.weigh(this.encounter, plan), action.sources);
    return this.ask(pendingReview(this.encounter, weighed), accept);
  }

  private commit(weighed: Weighed, sources: Lookups): undefined {
    const { encounter, batch } = this;
    const { plan, moves } = weighed;
    const before = encounter.fight;
    const forLibrary = [...sources.forLibrary, ...plan.forLibrary];
    if (batch) {
      batch.stage(plan);
      batch.forLibrary.push(...forLibrary);
    } else {
      try {
        saveFirst(encounter, forLibrary);
        encounter.commit(plan);
      } catch (error) {
        throw this.notSaved(error, () => this.commit(weighed, sources));
      }
      if (moves) campaignOf(encounter).played();
    }
    if (plan.kind !== "step" || before.phase !== plan.after.phase || before.camp) this.regather();
    const outcome = { ...outcomeOf(weighed, sources, before, encounter.fight), byPlayer: this.isPlayers };
    if (batch) batch.hear(outcome);
    else this.saved(outcome);
  }

  /** A log that was replaced cannot be tried again, so the offer is to do it `again` in a copy. */
  private notSaved(error: unknown, again: () => Reply): unknown {
    if (error instanceof Problem) this.set({ unsaved: true });
    if (!(error instanceof LogReplaced)) return error;
    this.begunAt = this.encounter.history.head;
    this.ask({ ask: "confirmation", label: "Save this fight as a copy, and go on there?" }, () => {
      const copy = Encounter.forPlay(rescueEncounter(this.encounter), "tracker");
      this.encounter.close();
      this.begunAt = copy.history.head;
      this.set({ encounter: copy, fight: copy.fight, head: copy.history.head });
      return again();
    });
    return error;
  }

  private saved(outcome: Outcome): void {
    const { fight, history } = this.encounter;
    this.set({ fight, head: history.head, asked: [], outcome, unsaved: false });
  }
}

/** The library goes before the log, so that the log never says "saved" of a sheet that was not. */
function saveFirst({ header, system }: Encounter, forLibrary: readonly Shelved[]): void {
  if (!header.campaign) settleParty({ campaign: campaignId(header), rules: header.rules });
  shelve(system, forLibrary);
}
