import type { Encounter } from "../app/encounter";
import { asShown, inView, lastSeenTurn, nameKnown, type Passed, playersView } from "../app/players";
import { sheetOf } from "../app/roster";
import type { Session } from "../app/session";
import { playersStory } from "../app/story";
import { byJoining, type Combatant, hasTurn } from "../engine/fight";
import { Problem } from "../engine/problem";
import type { Refusal } from "../engine/procedure";
import { requestFor } from "../language/request";
import { Acquaintance, ASK_THE_GM } from "./acquaintance";
import { askedOfPlayer } from "./asked";
import { argsOf, movesFor } from "./offers";
import { type Message, PASS, type PageState, type Seat } from "./protocol";
import { answer, forPhone, idOf } from "./questions";
import { MOST_ASKING, type Seats } from "./seats";
import type { Tracker } from "./share";

const STORY_LENGTH = 30;

/** What each phone is shown, and what comes of what it sends. */
export class Table {
  private shared: { of: unknown; view: Omit<NonNullable<PageState["table"]>, "characters"> } | undefined;
  private passed: Passed | undefined;

  constructor(
    private readonly tracker: Tracker,
    private readonly seats: Seats,
  ) {}

  stateFor(phone: string): PageState {
    const { session } = this.tracker.state;
    if (!session) return {};
    const { asking } = this.seats.state;
    const characters = playable(session.encounter).map((who) => ({
      name: nameKnown(who),
      taken: this.seats.isTaken(who.member),
    }));
    const known = this.acquaintanceOf(phone);
    return {
      table: { ...this.viewOf(session.encounter), characters },
      asking: asking.find((claim) => claim.phone === phone)?.name,
      seat: known && this.seatOf(session, known),
    };
  }

  /** A `Problem` says, in words fit for a player, why nothing came of it. */
  receive(phone: string, message: Message): void {
    const { session, live } = this.tracker.state;
    if (message.do === "leave") return void this.seats.release(phone);
    if (!session) throw new Problem("The GM has yet to open an encounter.");
    if (message.do === "sit") return void this.sit(session.encounter, phone, message.name);
    const known = this.acquaintanceOf(phone);
    if (!known) throw new Problem("You have no character here.");
    if (!live) throw new Problem("The GM has put this encounter away.");
    const refusal = message.do === "act" ? this.act(session, known, message) : this.reply(session, known, message);
    // Only the rules' own refusals are known to hold nothing of the GM's.
    if (refusal) throw new Problem(refusal.rule ? known.excuse(refusal.reason) : ASK_THE_GM);
  }

  private sit(encounter: Encounter, phone: string, name: string): void {
    const who = playable(encounter).find((one) => nameKnown(one) === name);
    if (!who) throw new Problem("That is not one of the party.");
    if (this.seats.state.asking.length >= MOST_ASKING)
      throw new Problem("The GM has too many to answer. Try again soon.");
    this.seats.ask({ phone, member: who.member, name });
  }

  private act(
    session: Session,
    known: Acquaintance,
    { offer, targets, typed }: Message & { do: "act" },
  ): Refusal | undefined {
    const { id } = known.self;
    if (!hasTurn(session.encounter.fight, id)) throw new Problem("It is not your turn.");
    // What the GM is typing may rest on whose turn it is.
    if (session.pending || (offer === PASS && this.tracker.gmIsTyping))
      throw new Problem("The GM is in the middle of something. Try again in a moment.");
    const move = movesFor(known).find((one) => one.offer.name === offer);
    if (!move) throw new Problem("That is not on offer now.");
    const { round } = session.encounter.fight;
    const settled = argsOf(move, targets, typed);
    const refusal = session.begin(
      requestFor(move.verb, { settled, actor: move.verb.acts ? id : undefined, player: id, deliberate: true }),
    );
    if (offer !== PASS || refusal) return refusal;
    this.passed = { turn: id, round };
    this.tracker.set({ overtaken: { by: known.self.sheet.name, passed: true } });
  }

  private reply(
    session: Session,
    { self }: Acquaintance,
    message: Message & { question: string },
  ): Refusal | undefined {
    const asked = askedOfPlayer(session, self.id);
    if (!asked || idOf(session, asked) !== message.question)
      throw new Problem("Too late: that has been answered already, or the fight has moved on.");
    if (this.tracker.gmIsTyping === "an answer" && !asked.ahead) throw new Problem("The GM is answering this one.");
    if (message.do !== "answer") {
      if (!isWithdrawable(session, self)) throw new Problem("It is too late to take that back.");
      return void session.stepBack();
    }
    const onGmsScreen = !session.isPlayers && !asked.ahead;
    const refusal = answer(session, asked, message.typed);
    if (onGmsScreen && !refusal) this.tracker.set({ overtaken: { by: self.sheet.name } });
    return refusal;
  }

  private acquaintanceOf(phone: string): Acquaintance | undefined {
    const encounter = this.tracker.state.session?.encounter;
    const member = this.seats.seatOf(phone)?.member;
    // One who has gone over to the enemy is the GM's.
    const self = encounter?.fight.combatants.find((who) => who.member === member && who.sheet.side === "party");
    return encounter && self && new Acquaintance(encounter, self);
  }

  private seatOf(session: Session, known: Acquaintance): Seat {
    const { system, fight } = session.encounter;
    const { self } = known;
    const { live } = this.tracker.state;
    const question = live ? askedOfPlayer(session, self.id) : undefined;
    const acting = live && hasTurn(fight, self.id);
    // While a hidden one acts, the turn seems to be someone's who is in view.
    const seemsUp = hasTurn(fight, self.id) || this.viewOf(session.encounter).turn === nameKnown(self);
    const shown = seemsUp ? lastSeenTurn(session.encounter, known.seen) : fight;
    return {
      name: nameKnown(self),
      up: live && seemsUp,
      sheet: sheetOf(system, ...asShown(system, fight, shown, self), true),
      offers: acting ? movesFor(known).map(({ offer }) => offer) : [],
      question: question && forPhone(known, session, question, isWithdrawable(session, self)),
      waiting: !question && ((seemsUp && !acting) || (live && session.busyFor === self.id)),
    };
  }

  /** The same for every phone, and so worked out once a step. */
  private viewOf(encounter: Encounter): NonNullable<Table["shared"]>["view"] {
    const { fight } = encounter;
    if (this.shared?.of === fight) return this.shared.view;
    const story = [];
    for (const passage of playersStory(encounter)) if (story.push(passage) >= STORY_LENGTH) break;
    this.shared = { of: fight, view: { ...playersView(encounter, this.passed), story } };
    return this.shared.view;
  }
}

function playable(encounter: Encounter): Combatant[] {
  return inView(encounter)
    .filter(({ sheet, fate }) => sheet.side === "party" && fate !== "dead")
    .sort(byJoining);
}

function isWithdrawable(session: Session, { id }: Combatant): boolean {
  return session.state.player === id && session.isUnanswered;
}
