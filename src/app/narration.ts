import { describeCue } from "../engine/cues";
import { type HealthChange, healthAfter, type LoggedEvent, MISSED } from "../engine/events";
import { type Combatant, conditionOf, type Fight, find, get, isUp, isWounded } from "../engine/fight";
import { countOf, describeItem, itemNamed } from "../engine/inventory";
import { paymentIn } from "../engine/payments";
import { describeEffects } from "../engine/rulings";
import type { Condition } from "../engine/sheet";
import type { System } from "../engine/system";
import { spell, worked } from "../engine/terms";
import { type Line, type Span, span } from "../engine/text";
import { counted, listed } from "../engine/words";

export function describeCondition(system: System, fight: Fight, condition: Condition): string {
  const { turns, until } = condition;
  const timekeeper = until && (find(fight, until)?.sheet.name ?? "cleared");
  const ending = timekeeper
    ? `until ${timekeeper}${turns && turns > 1 ? `, in ${turns} turns` : ""}`
    : turns && counted(turns, "turn");
  const timer = ending ? ` (${ending})` : "";
  return system.presentation.nameOf(condition) + timer;
}

/** For the GM, given the fight just before it. Arithmetic is faint, and follows the outcome. */
export function tellEvent(system: System, event: LoggedEvent, fight: Fight): Line {
  const name = "who" in event ? find(fight, event.who)?.sheet.name : "";
  const say = (text: string, tone?: Span["tone"]): Line => [span(text, tone)];
  switch (event.type) {
    case "joined": {
      const { health, hidden } = event.character;
      const state = [health !== undefined && `, with ${health} health left`, hidden && ", hidden"]
        .filter(Boolean)
        .join("");
      return say(`${event.character.name} joins${event.from ? ` from "${event.from}"` : ""}${state}.`);
    }
    case "refreshed":
      return say(`${name} is brought up to date from "${event.from}".`);
    case "kept":
      return say(`${name} is played as they are here, in place of the party's (${event.differences}).`, "warn");
    case "shelved":
      return say(`${event.entry.name} is saved to the library's ${event.shelf}.`);
    case "pickedUp":
      return say(`Picked up: ${describeItem(event.item)}.`);
    case "removed":
      return say(`${name} is removed.`);
    case "left":
      return say(`${name} leaves.`);
    case "returned":
      return say(`${name} returns.`);
    case "hid":
      return say(`${name} is hidden from the players.`);
    case "revealed":
      return say(`${name} is revealed.`);
    case "surprised":
      return say(`${name} is surprised.`);
    case "saved":
      return say(`${name} is saved to the library${isWounded(get(fight, event.who)) ? ", at full health" : ""}.`);
    case "sheetChanged":
      return say(`${name}${paymentIn(event.summary) ? "" : ":"} ${event.summary}.`);
    case "itemGained":
      return say(`${name} gains ${describeItem(event.item)}.`);
    case "itemLost": {
      const left = countOf(itemNamed(get(fight, event.who).sheet.items, event.name)) - event.count;
      return say(`${name} parts with ${describeItem(event)}${left > 0 ? `, and has ${left} left` : ""}.`);
    }
    case "noted":
      return say(`Note: ${event.text}`, "accent");
    case "said":
      return say(`To the players: ${event.text}`, "accent");
    case "ruleSet":
      return say(`House rule: ${event.name}=${event.value}.`);
    case "overruled":
      return say(`Forced by the GM, against the rule "${event.rule}".`, "warn");
    case "rolled":
      return [span(`Roll ${event.dice}:`), span(`${worked(event.terms)}.`, "strong")];
    case "fightBegan":
      return say("The fight begins.", "strong");
    case "fightEnded":
      return say("The fight ends.", "strong");
    case "reordered":
      return say(`New order: ${event.order.map((id) => get(fight, id).sheet.name).join(", ")}.`);
    case "turnBegan":
      return say(`${name}'s turn.`, "faint");
    case "turnSkipped":
      return event.reason === MISSED
        ? say(`${name} misses a turn, as the fight was amended.`, "warn")
        : say(`${name} is skipped (${event.reason}).`, "faint");
    case "turnShared":
      return event.reason && isUp(get(fight, event.who)) ? say(`${name} is skipped (${event.reason}).`, "faint") : [];
    case "heldBack":
      return say(event.reason, "warn");
    case "moved":
      return say(`${name} moves ${event.feet} feet${event.to === undefined ? "" : `, to ${event.to}`}.`);
    case "placed":
      return say(`${name} ${event.by ? "is pushed to" : "stands at"} ${event.at} feet.`);
    case "unplaced":
      return say("Distance is ignored from here on.");
    case "cueSet":
      return say(
        `Cue ${fight.cuesSet + 1} is set for ${describeCue(fight, { ...event.trigger, names: event.names })}`,
        "accent",
      );
    case "cueCancelled":
    case "cueFell":
      return tellCue(event, fight);
    case "used": {
      const targets = event.targets.map((id) => (id === event.who ? "themselves" : get(fight, id).sheet.name));
      return say(`${name} uses ${event.name}${targets.length > 0 ? ` on ${listed(targets, "and")}` : ""}.`, "strong");
    }
    case "rechargeRolled":
      return event.die >= event.needs
        ? say(`Recharge die ${event.die} vs ${event.needs}: ${event.name} is back.`, "accent")
        : say(`Recharge die ${event.die} vs ${event.needs}: ${event.name} is still spent.`, "faint");
    case "bolstered": {
      const { temp } = get(fight, event.who);
      const sums = event.terms[0]?.[1] ? ` (${spell(event.terms)})` : "";
      return say(
        temp > event.temp
          ? `${name} keeps ${temp} temporary health, which is more than ${event.temp}.`
          : `${name} has ${event.temp} temporary health${sums}.`,
        "good",
      );
    }
    case "stood":
      return say(`${name} stands, for ${event.feet} feet of movement.`);
    case "acted":
      return say(`${name}: ${event.text}${/[.!?]$/.test(event.text) ? "" : "."}`);
    case "attacked":
      return say(`${name} attacks ${get(fight, event.target).sheet.name} with ${event.with}.`, "strong");
    case "damaged":
    case "healed":
      return tellHealth(event, fight);
    case "died":
      return say(`${name} is DEAD.`, "bad");
    case "conditionApplied":
    case "conditionOutweighed":
      return say(tellCondition(system, event, fight), "warn");
    case "conditionCleared":
      return say(`${name}'s ${event.name} ends.`, "faint");
    case "dropped":
    case "stocked":
    case "roundBegan":
    case "turnEnded":
    case "attackLanded":
      return [];
    default:
      return system.presentation.narrate(event, fight);
  }
}

function tellCue(event: Extract<LoggedEvent, { number: number }>, fight: Fight): Line {
  const cue = fight.cues.find(({ number }) => number === event.number);
  const title = `Cue ${event.number}${cue ? ` (${describeCue(fight, cue)})` : ""}`;
  if (event.type === "cueCancelled") return [span(`${title} is cancelled.`)];
  if (event.failure) return [span(`${title} cannot run: ${event.failure}`, "warn")];
  return [event.passed ? span(`${title} is passed over.`, "faint") : span(`${title}:`, "accent")];
}

function tellCondition(
  system: System,
  { type, who, condition }: Extract<LoggedEvent, { condition: Condition }>,
  fight: Fight,
): string {
  const bearer = get(fight, who);
  const held = conditionOf(bearer, condition.name);
  const [given, former] = [describeCondition(system, fight, condition), held && describeCondition(system, fight, held)];
  if (type === "conditionOutweighed") return `${bearer.sheet.name} keeps ${former}, which is stronger than ${given}.`;
  const inView =
    /^(hidden|invisible)$/i.test(condition.name) && !bearer.hidden
      ? " The players still see them, until you use hide."
      : "";
  const effects = describeEffects(condition).replace(/.+/, ": $&");
  if (!held || former === given) return `${bearer.sheet.name} gets ${given}${effects}.${inView}`;
  const timed = ({ turns, until }: Condition): boolean => Boolean(turns || until);
  return `${bearer.sheet.name} gets ${given}${timed(condition) && !timed(held) ? `: the timer replaces a lasting ${former}` : `, which replaces ${former}`}${effects}.`;
}

function tellHealth(event: HealthChange, fight: Fight): Line {
  const who = get(fight, event.who);
  const { name } = who.sheet;
  const healer = event.by === who.id ? undefined : find(fight, event.by)?.sheet.name;
  const healing = healer ? `${healer} heals ${name} for ${event.amount}:` : `${name} heals ${event.amount}:`;
  const lead = event.type === "healed" ? healing : `${event.amount} damage to ${name}:`;
  const sums = sumsOf(event);
  return [span(lead), changeOfHealth(event, who), ...(sums ? [span(`(${sums})`, "faint")] : [])];
}

/** Nothing for a plain number. */
export function sumsOf({ terms }: HealthChange): string {
  return terms.length <= 1 && !terms[0]?.[1] ? "" : spell(terms);
}

export function changeOfHealth(event: HealthChange, who: Combatant): Span {
  const { type, amount } = event;
  const absorbed =
    type === "damaged" && who.temp > 0 ? `temporary ${who.temp} → ${Math.max(0, who.temp - amount)}, health ` : "";
  const text = absorbed + fromTo(who.health, healthAfter(who, event));
  return span(text, type === "healed" ? "good" : amount > 0 ? "bad" : "plain");
}

export function fromTo(health: number, left: number): string {
  return `${health} → ${left}${health > 0 && left === 0 ? ", DOWNED" : ""}.`;
}
