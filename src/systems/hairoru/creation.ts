import { isTaken } from "../../engine/numbering";
import { choose, giveUp, type Option, withForm, write } from "../../engine/procedure";
import { STAT_LABEL, STATS } from "../../engine/sheet";
import { sum } from "../../engine/terms";
import { type Card, type SheetRow, span } from "../../engine/text";
import type { Verb } from "../../engine/verb";
import { listed, signed } from "../../engine/words";
import { refuse } from "../common/actions";
import { edited } from "../common/look-up";
import type { Referee } from "../common/referee";
import { enlist, newest } from "../common/roster-verbs";
import { blankRow } from "../common/sheet-rows";
import { ARMORS, type Fighter, type HairoruSheet, type Move, STYLES } from "./character";
import { type HairoruEvent, type HairoruProcedure, verb } from "./events";
import { ATTACK_ASKS, bestStat, designAttack } from "./learning";
import { ARMOR, acTerms, speedTerms } from "./scores";
import { characters } from "./shelves";
import { kindName, kindOptions, locked } from "./unlocks";

const CHOICES: Readonly<Record<"alignment" | "style" | "armor", readonly Option[]>> = {
  alignment: [
    { value: "none", detail: "Fable gives no bonus" },
    { value: "sidekick", detail: "high Fable helps them" },
    { value: "henchman", detail: "low Fable helps them" },
    { value: "anti-hero", detail: "+5 at Fable 0" },
  ],
  style: STYLES.map((value) => ({ value, detail: `HP dice ${value === "passive-special" ? "1d8" : "1d6"} + INT` })),
  armor: ARMORS.map((value) => {
    const { base, stat, feetPerDex } = ARMOR[value];
    return { value, detail: `A/C ${base} + ${STAT_LABEL[stat]}, speed ${feetPerDex} x DEX` };
  }),
};

function describeMove(move: Move): string {
  return `${move.name} (${[kindName(move), STAT_LABEL[move.stat], move.effect].filter(Boolean).join(", ")})`;
}

function cardOf(sheet: HairoruSheet, filled: ReadonlySet<string>): Card {
  const row = (label: string, field: "level" | keyof typeof CHOICES): SheetRow =>
    blankRow(label, filled.has(field) ? [sheet[field] ?? "none"] : []);
  const attacks = sheet.attacks.map((move, index) => ({
    label: index === 0 ? "Attacks" : "",
    value: [span(describeMove(move))],
  }));
  return {
    title: sheet.name,
    rows: [
      row("Level", "level"),
      blankRow(
        "Stats",
        STATS.map((stat) => `${STAT_LABEL[stat]} ${filled.has(stat) ? signed(sheet.stats[stat]) : "…"}`),
      ),
      row("Aligned", "alignment"),
      row("Style", "style"),
      row("Armor", "armor"),
      ...(attacks.length > 0 ? attacks : [blankRow("Attacks", [])]),
    ],
  };
}

/** One key a field. The five steps' tables are not in the text, so the player's paper sheet gives the numbers. */
function* fillIn(blank: HairoruSheet): HairoruProcedure<HairoruSheet> {
  let sheet = blank;
  const filled = new Set<string>();
  function* set(field: string, value: string): HairoruProcedure {
    sheet = yield* edited(characters, sheet, { [field]: value });
    filled.add(field);
  }
  function* interview(): HairoruProcedure {
    for (const name of ["level", ...STATS] as const) {
      const [label, fallback] = name === "level" ? ["Level", "1"] : [STAT_LABEL[name], "0"];
      const hint = `one digit${name === "level" ? "" : ", or - and a digit"}; Enter for ${fallback}`;
      yield* set(name, yield* write({ ask: "writing", name, label, hint, fallback, digit: true, deliberate: true }));
    }
    for (const [name, options] of Object.entries(CHOICES)) {
      const value = yield* choose({
        ask: "choice",
        name,
        label: `Which ${name}?`,
        options,
        fallback: options[0]?.value,
        deliberate: true,
      });
      yield* set(name, value === "none" ? "" : value);
    }
    for (;;) {
      const stat = bestStat(sheet);
      const label = `Attack ${sheet.attacks.length + 1}`;
      const hint = `its name (uses ${STAT_LABEL[stat]}, or add stat=…); Enter alone finishes`;
      const typed = yield* write({
        ask: "writing",
        name: "attack",
        label,
        hint,
        fallback: "",
        deliberate: true,
        repeated: true,
      });
      if (!typed) return;
      const move = yield* designAttack(sheet, {
        typed,
        kinds: kindOptions(sheet),
        usual: { kind: "light 1", stat },
        brisk: true,
      });
      yield* refuse(locked(sheet, move));
      sheet = { ...sheet, attacks: [...sheet.attacks, move] };
    }
  }
  yield* withForm(() => cardOf(sheet, filled), interview());
  return sheet;
}

export function createVerb(game: Referee<Fighter, HairoruEvent>): Verb<Fighter, HairoruEvent> {
  return verb({
    name: "create",
    group: "Roster",
    summary: "Fill in a new player character",
    campKey: "n",
    unkept: "it is a form to fill in",
    params: { name: { kind: "newcomer", rest: true, ask: "what is their name?" } },
    asks: ["level", ...STATS, ...Object.keys(CHOICES), "attack", ...ATTACK_ASKS, "roll"],
    remark(after) {
      const who = newest(after) as Fighter;
      const scores = `${who.maxHealth} health, A/C ${sum(acTerms(who))} and speed ${sum(speedTerms(who))}`;
      return `${who.sheet.name} has ${scores}; ${listed(who.sheet.attacks.map(describeMove), "and") || "no attack yet"}.`;
    },
    *play(fight, { name: { id, name } }) {
      if (isTaken(fight, name)) yield* giveUp(`There is already a ${name}.`);
      const character = yield* fillIn(yield* edited(characters, { name, side: "party" }, {}));
      yield* enlist(game, fight, [{ ids: [id], character }]);
    },
  });
}
