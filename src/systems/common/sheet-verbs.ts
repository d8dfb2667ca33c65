import { isDeepStrictEqual } from "node:util";
import type { Event } from "../../engine/events";
import { type Combatant, type Fight, isEnemy, isHazard, isWounded } from "../../engine/fight";
import { fieldNamed, notAField } from "../../engine/forms";
import { isTaken } from "../../engine/numbering";
import { giveUp, orGiveUp, type Procedure } from "../../engine/procedure";
import type { Sheet } from "../../engine/sheet";
import { type Fields, TARGET, TARGETS, type Verb, verbMakers } from "../../engine/verb";
import { fold } from "../../engine/words";
import { vetSheet } from "../../language/kept";
import { healed } from "./health";
import { edited } from "./look-up";
import type { Referee } from "./referee";
import { withHealthRolled } from "./roster-verbs";
import { takePlaces } from "./turns";

const NOT_ON_THE_SHEET: Fields = {
  status: "kill, leave or heal",
  conditions: "condition",
  hidden: "hide or reveal",
  surprised: "surprise",
  count: "add",
  countRoll: "add",
  temp: "heal NAME N temp",
};

function patchBetween(former: Sheet, sheet: Sheet): Record<string, unknown> {
  const [before, after] = [new Map(Object.entries(former)), new Map(Object.entries(sheet))];
  const differing = [...before.keys(), ...after.keys()].filter(
    (field) => !isDeepStrictEqual(before.get(field), after.get(field)),
  );
  return Object.fromEntries(differing.map((field) => [field, after.get(field) ?? null]));
}

/** The editor's `abilities.1.do` is logged as `Miasma.do`, which `set` takes too. */
function byTitle(sheet: Sheet, field: string): string {
  return field.replace(/^(\w+)\.(\d+)(?=\.)/, (all, list, place) => Reflect.get(sheet, list)?.[place - 1]?.name ?? all);
}

function* set<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
  fight: Fight<C>,
  who: C,
  fields: Fields,
): Procedure<E> {
  const former = who.sheet;
  const uncapped = isWounded(who) ? (who.healthBeforeCap ?? who.health) : Number.POSITIVE_INFINITY;
  const wasEnemy = isEnemy(who);
  // Present health is no part of the sheet, but `health+=` needs it to count from.
  const givesHealth = Object.keys(fields).some(
    (key) => fieldNamed(game.characters.form(), key.replace(/[+-]$/, ""))?.path[0] === "health",
  );
  const written = yield* edited(game.characters, { ...former, ...(givesHealth && { health: who.health }) }, fields);
  const { health, ...sheet } = yield* withHealthRolled(written);
  const stray = Object.keys(NOT_ON_THE_SHEET).find((field) => field in sheet);
  if (stray) yield* giveUp(`To change ${stray}, use ${NOT_ON_THE_SHEET[stray]}.`);
  if (fold(sheet.name) !== fold(former.name) && isTaken(fight, sheet.name))
    yield* giveUp(`There is already a ${sheet.name}.`);

  const summary = Object.entries(fields).map(([field, value]) => `${byTitle(former, field)}=${value}`);
  yield { type: "sheetChanged", who: who.id, patch: patchBetween(former, sheet), summary: summary.join(", ") };
  yield* orGiveUp(() => vetSheet(game.system(), fight, who, former));
  if (isHazard(who) && former.side !== "hazard" && !who.hidden) yield { type: "hid", who: who.id };
  if (game.afterEdit) yield* game.afterEdit(who, former);

  const wanted = health ?? Math.min(uncapped, who.maxHealth);
  if (wanted > who.health) yield healed(who, [[wanted - who.health, ""]]);
  if (wanted < who.health) yield* game.suffer(fight, who, [[who.health - wanted + who.temp, ""]]);
  const wakes = former.side === "hazard" && !isHazard(who);
  if (wakes || (wasEnemy !== isEnemy(who) && game.ranksBySide)) yield* takePlaces(game, fight, [who]);
}

export function sheetVerbs<C extends Combatant, E extends Event>(
  game: Referee<C, E>,
): Record<"set" | "rename" | "save", Verb<C, E>> {
  const { verb } = verbMakers<C, E>();
  return {
    set: verb({
      name: "set",
      group: "Roster",
      summary: "Change a sheet: str=12, money+=5, skills+=stealth, bow.range=80",
      params: { target: TARGETS, fields: { kind: "fields", ask: "which field=value?" } },
      asks: [...new Set([...game.setAsks, "roll", "hp.roll"])],
      vet({ fields }) {
        const form = game.characters.form();
        const stray = Object.keys(fields as Fields).find(
          (key) => !key.includes(".") && !fieldNamed(form, key.replace(/[+-]$/, "")),
        );
        if (stray) throw notAField(form, stray, [stray]);
      },
      *play(fight, { target, fields }) {
        if (target.length > 1 && "name" in fields) yield* giveUp("name= takes one name: no two can share it.");
        for (const who of target) yield* set(game, fight, who, fields);
      },
    }),
    rename: verb({
      name: "rename",
      group: "Roster",
      summary: "Give a combatant another name",
      params: { target: TARGET, name: { kind: "word", rest: true, hint: "NEW", ask: "to what?" } },
      play: (fight, { target, name }) => set(game, fight, target, { name }),
    }),
    save: verb({
      name: "save",
      group: "Roster",
      summary: "Put a sheet in the library",
      unkept: "it saves to the library",
      params: { target: TARGETS },
      *play(_, { target }) {
        for (const who of target) yield { type: "saved", who: who.id };
      },
    }),
  };
}
