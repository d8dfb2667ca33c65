import { hasTurn, isUp } from "../../engine/fight";
import { STAT_LABEL, STATS, statsBy } from "../../engine/sheet";
import type { Presentation } from "../../engine/system";
import { spell } from "../../engine/terms";
import { type SheetRow, type Span, span } from "../../engine/text";
import { counted, signed } from "../../engine/words";
import { abilityRows } from "../common/abilities";
import { nameWithLevel } from "../common/conditions";
import { belongings, listRow, notesRow, reasoned, statRows, total } from "../common/sheet-rows";
import type { Battle, Fighter } from "./character";
import { CONDITIONS } from "./conditions";
import { type Edition, healthTerms, skillBonus } from "./edition";
import type { HabeltopEvent } from "./events";
import { narrate, working } from "./narration";
import { recounting } from "./recounting";
import { BANDS } from "./reducer";
import { modifier, scoresOf, statOf, statTerms, stride } from "./stats";
import { carriedWeapons, describeDamage, packsFor, type Weapon, weaponsOf } from "./weapons";

const SECONDS_A_ROUND = 10;

export function presentation(edition: Edition): Presentation<Fighter, HabeltopEvent> {
  return {
    band: ({ rank }) => BANDS[rank ?? -1] ?? "Out of the order",
    badges,
    sheet: (fight, who) => sheetRows(edition, fight, who),
    facts(_, who) {
      const { armor, encumbered } = scoresOf(who.sheet);
      const { injuries, scars, skills } = who.sheet;
      return {
        stats: statsBy((stat) => statOf(who, stat)),
        armor,
        encumbered,
        injuries: injuries.map(({ stat, note = "" }) => ({ stat, note })),
        scars,
        skills,
        weapons: carriedWeapons(who.sheet).map((weapon) => ({
          name: weapon.name,
          loaded: weapon.loaded,
          ammo: packsFor(who, weapon),
        })),
      };
    },
    narrate,
    working,
    ...recounting,
    clock: ({ round }) => Math.max(0, round - 1) * SECONDS_A_ROUND,
    conditions: CONDITIONS,
    visible: ["prone"],
    nameOf: nameWithLevel,
    tallies: { Injuries: "injured", Scars: "scarred", "Packs spent": "reloaded" },
  };
}

function badges(fight: Battle, who: Fighter): Span[] {
  const { sheet, ledger } = who;
  const { actions = 1 } = sheet;
  const acting = hasTurn(fight, who.id) && isUp(who);
  return [
    ...carriedWeapons(sheet).flatMap((weapon) => (weapon.loaded ? [] : [span(`${weapon.name} EMPTY`, "warn")])),
    ...sheet.injuries.map(({ stat }) => span(`${STAT_LABEL[stat]} injury`, "bad")),
    ...(scoresOf(sheet).encumbered ? [span("encumbered", "warn")] : []),
    ...(acting && actions > 1
      ? [span("●".repeat(Math.max(0, actions - ledger.acted)).padEnd(actions, "○"), "accent")]
      : []),
    ...(acting && actions === 1 && ledger.acted ? [span("acted", "faint")] : []),
    ...(acting && ledger.moved > 0 ? [span(`moved ${ledger.moved} ft`, "faint")] : []),
  ];
}

function sheetRows(edition: Edition, fight: Battle, who: Fighter): SheetRow[] {
  const { sheet } = who;
  const stats = statsBy((stat) => statOf(who, stat));
  const { carried, capacity, encumbered, armorReasons } = scoresOf(sheet);
  const lowered = STATS.filter((stat) => statTerms(who, stat).length > 1);
  const weapons = weaponsOf(sheet);
  return [
    reasoned("Health", `${who.health}/${who.maxHealth}`, healthTerms(edition, sheet)),
    ...listRow("Actions", [sheet.actions ? `${sheet.actions} a turn` : ""]),
    total("Armor", armorReasons),
    reasoned("Move", `${stride(who)} ft`, `DEX x 2, or ${stride(who) * 2} and no action`),
    ...(weapons.length > 1 ? carriedWeapons(sheet) : weapons).map((weapon, index) => ({
      label: index === 0 ? "Weapons" : "",
      value: weaponLine(who, weapon),
    })),
    ...abilityRows(who),
    ...notesRow(sheet),
    ...statRows((stat) => [
      span(`${stats[stat]}`.padStart(2), lowered.includes(stat) ? "bad" : "strong"),
      span(` ${signed(modifier(stats[stat]))}`, "faint"),
    ]),
    ...lowered.map((stat) => ({
      label: "",
      value: [span(`${STAT_LABEL[stat]} ${stats[stat]} = ${spell(statTerms(who, stat))}`, "bad")],
    })),
    ...listRow(
      "Skills",
      Object.keys(sheet.skills).map((skill) => `${skill} ${signed(skillBonus(edition, fight, sheet, skill))}`),
    ),
    reasoned("Carrying", `${carried} of ${capacity}`, encumbered ? "encumbered: STR and DEX halved" : "up to STR"),
    ...listRow("Scars", sheet.scars),
    ...belongings(
      sheet,
      sheet.items.filter((item) => !item.weapon && !item.armor),
    ),
  ];
}

function weaponLine(who: Fighter, weapon: Weapon): Span[] {
  const packs = packsFor(who, weapon);
  const facts = [
    weapon.gear.range && `${weapon.gear.range} ft`,
    weapon.reloadRate && `reload ${weapon.reloadRate}`,
    packs !== null && counted(packs, "pack"),
  ];
  return [
    span(`${weapon.name} `),
    span(describeDamage(who, weapon), "strong"),
    span(weapon.loaded ? "" : " EMPTY", "warn"),
    span(facts.map((fact) => (fact ? ` · ${fact}` : "")).join(""), "faint"),
  ];
}
