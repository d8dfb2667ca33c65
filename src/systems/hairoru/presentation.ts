import { writeDice } from "../../engine/dice";
import { hasTurn, isEnemy, isUp } from "../../engine/fight";
import { statsBy } from "../../engine/sheet";
import type { Presentation } from "../../engine/system";
import { spell, sum } from "../../engine/terms";
import { type SheetRow, type Span, span } from "../../engine/text";
import { counted, listed, signed } from "../../engine/words";
import { abilityRows } from "../common/abilities";
import { nameWithLevel } from "../common/conditions";
import { belongings, listRow, notesRow, reasoned, statRows, total } from "../common/sheet-rows";
import type { Battle, Fighter, Move } from "./character";
import { CONDITIONS, EFFECTS } from "./effects";
import type { HairoruEvent } from "./events";
import { ACTIONS_A_TURN, actionsOf, feetOf, MOST_ACTIONS } from "./ledger";
import { kindsAddedAt } from "./milestones";
import { damageOf, describeDamage, movesOf, toHitTerms } from "./moves";
import { attackerOf, narrate, working } from "./narration";
import { recounting } from "./recounting";
import { acTerms, armorBreak, expOf, fableBonus, healthTerms, hpDie, speedTerms, statOf, xtraOf } from "./scores";

const SECONDS_A_ROUND = 12;

export const presentation: Presentation<Fighter, HairoruEvent> = {
  band: () => "",
  badges,
  sheet: sheetRows,
  facts(fight, who) {
    const { fable, materials, medpacks, attacks, picks = [], proficiencies = {} } = who.sheet;
    const [ac, speed] = [sum(acTerms(who)), sum(speedTerms(who))];
    return {
      stats: statsBy((stat) => statOf(who, stat)),
      ac,
      speed,
      actions: actionsOf(fight, who),
      fable,
      materials,
      exp: expOf(who.sheet),
      xtra: writeDice(xtraOf(who.sheet)),
      medpacks,
      attacks,
      picks: picks.map((exp) => ({ exp, kinds: kindsAddedAt(exp) })),
      proficiencies,
    };
  },
  narrate,
  working,
  attackerOf,
  ...recounting,
  clock: ({ round }) => Math.max(0, round - 1) * SECONDS_A_ROUND,
  conditions: CONDITIONS,
  visible: ["prone", "disarmed", "grabbed", "routed"],
  nameOf: nameWithLevel,
  tallies: { Defences: "defended", "Med-packs": "packUsed" },
};

function badges(fight: Battle, who: Fighter, forPlayers = false): Span[] {
  const { picks = [], milestone } = who.sheet;
  const due =
    fight.phase === "fight"
      ? []
      : [picks.length > 0 && `${counted(picks.length, "pick")} owed`, milestone !== undefined && "milestone owed"];
  const owing = due.flatMap((text) => (text ? [span(text, "accent")] : []));
  if (!isUp(who)) return owing;
  const { banked, owed } = who.ledger;
  const actions = actionsOf(fight, who);
  const pips = "●"
    .repeat(actions)
    .padEnd(who.sheet.actions ?? ACTIONS_A_TURN, "○")
    .padEnd(MOST_ACTIONS);
  return [
    ...(fight.phase === "fight" ? [span(pips, hasTurn(fight, who.id) ? "accent" : "plain")] : []),
    ...owing,
    span(`AC ${sum(acTerms(who))}`, "faint"),
    ...(isEnemy(who) ? [] : [span(`Fable ${signed(who.sheet.fable)}`, "faint")]),
    ...(who.sheet.reacts === false && !forPlayers ? [span("never reacts", "faint")] : []),
    ...(banked > 0 ? [span(`banked ${banked}`, "good")] : []),
    ...(owed > 0 ? [span(`owes ${owed}`, "warn")] : []),
    ...(forPlayers ? who.ledger.ultras.map((name) => span(`${name} spent`, "faint")) : []),
  ];
}

function sheetRows(fight: Battle, who: Fighter, forPlayers = false): SheetRow[] {
  const { sheet, ledger } = who;
  const speed = speedTerms(who);
  const fighting = fight.phase === "fight";
  const feet =
    fighting && feetOf(fight, who) !== sum(speed) ? `${feetOf(fight, who)} of ${sum(speed)} ft` : `${sum(speed)} ft`;
  const coming = `next turn: ${spell([
    [sheet.actions ?? ACTIONS_A_TURN, ""],
    [ledger.banked, "banked"],
  ])} - ${ledger.owed} owed`;
  return [
    reasoned("Health", `${who.health}/${who.maxHealth}`, healthTerms(sheet)),
    total("A/C", acTerms(who)),
    reasoned("Speed", feet, speed),
    ...(fighting
      ? [reasoned("Actions", actionsOf(fight, who), hasTurn(fight, who.id) ? "left this turn" : coming)]
      : []),
    ...movesOf(who).map((move, index) => ({ label: index === 0 ? "Attacks" : "", value: moveLine(fight, who, move) })),
    ...abilityRows(who),
    ...notesRow(sheet),
    ...statRows((stat) => [span(signed(statOf(who, stat)), "strong")]),
    ...listRow(
      "Owed",
      (sheet.picks ?? []).map((exp) => `a ${listed(kindsAddedAt(exp))}`),
    ),
    reasoned(
      "Fable",
      signed(sheet.fable),
      sheet.alignment ? `${sheet.alignment}: bonus ${signed(fableBonus(sheet))}` : "no alignment",
    ),
    reasoned(
      "Dice",
      `Xtra ${writeDice(xtraOf(sheet))}`,
      `HP ${writeDice({ ...hpDie(sheet), bonus: statOf(who, "int") })}`,
    ),
    reasoned("Armor", sheet.armor, `Armor Break ${signed(armorBreak(sheet))}`),
    ...listRow(
      "Skills",
      Object.entries(sheet.proficiencies ?? {}).map(([name, bonus]) => `${name} ${signed(bonus)}`),
    ),
    ...listRow("Record", [
      `${expOf(sheet)} EXP`,
      sheet.tier ? `tier E${sheet.tier}` : "",
      ledger.initiative === null || forPlayers ? "" : `initiative ${ledger.initiative}`,
    ]),
    ...listRow("Supplies", [
      sheet.materials ? `${sheet.materials} materials` : "",
      ...sheet.medpacks.map((grade) => `x${grade} med-pack`),
    ]),
    ...belongings(sheet),
  ];
}

function moveLine(fight: Battle, who: Fighter, move: Move): Span[] {
  const spent = who.ledger.used.includes(move.name) || who.ledger.ultras.includes(move.name);
  const effect = move.effect ? ` · ${move.effect}: ${EFFECTS[move.type][move.effect]}` : "";
  return [
    span(`${move.name} `),
    span(describeDamage(damageOf(fight, who, move)), "strong"),
    span(spent ? " used" : "", "warn"),
    span(` · ${move.type} ${move.level} · hit ${signed(sum(toHitTerms(who, move)))}${effect}`, "faint"),
  ];
}
