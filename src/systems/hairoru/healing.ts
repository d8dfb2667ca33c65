import { forbidden, impossible, type Refusal } from "../../engine/procedure";
import { type Scene, TARGET, type Verb } from "../../engine/verb";
import { cannotAct, isFriend } from "../common/actions";
import { closeIn, tollOfClosing } from "../common/distance";
import { healed } from "../common/health";
import type { Battle, Fighter } from "./character";
import { action, type HairoruEvent, type HairoruProcedure } from "./events";
import { cannotPay, pay, reach } from "./ledger";
import { rollHpDice } from "./rolls";

export const MATERIALS = [10, 15];
const MENDING_ONESELF = 3;

const PATIENT = {
  ...TARGET,
  prefer: isFriend,
  orSelf: true,
  toll: (who: Fighter, { fight, actor }: Scene<Fighter>): string | undefined =>
    actor && tollOfClosing(fight, actor, who, reach(fight, actor)),
};

function* heal(fight: Battle, healer: Fighter, patient: Fighter, times: number): HairoruProcedure {
  const { name, fable } = patient.sheet;
  if (patient.fate === "dead" || patient.away) yield forbidden("Healing", `${name} is ${patient.fate ?? "away"}.`);
  yield* closeIn(fight, healer, patient, reach(fight, healer));
  yield healed(patient, yield* rollHpDice(healer, "roll", `${healer.sheet.name} heals ${name}`, times), healer);
  if (healer !== patient && fable !== 0)
    yield { type: "fableMoved", who: healer.id, by: Math.sign(fable), reason: "healing" };
}

function lacksMaterials({ sheet: { name, materials } }: Fighter, count: number): Refusal | undefined {
  if (materials < count) return forbidden("Med-packs", `That takes ${count} materials, and ${name} has ${materials}.`);
}

export const healingVerbs: Verb<Fighter, HairoruEvent>[] = [
  action({
    name: "mend",
    group: "Actions",
    summary: "Heal with HP dice: 1 action for another, 3 for oneself",
    key: "h",
    campKey: "h",
    params: { target: PATIENT },
    asks: ["roll"],
    fix: "roll",
    unavailable: (fight, healer) => cannotPay(fight, healer, 1),
    *play(fight, { target }, healer) {
      yield* pay(fight, healer, target === healer ? MENDING_ONESELF : 1);
      yield* heal(fight, healer, target, 1);
    },
  }),
  action({
    name: "craft",
    group: "Actions",
    summary: "Make a med-pack: grade 1 from 10 materials, grade 2 from 15",
    campKey: "m",
    params: {
      grade: {
        kind: "word",
        hint: "1|2",
        oneOf: ["1", "2"],
        ask: "which grade?",
        options: ({ actor }) =>
          MATERIALS.map((cost, index) => ({
            value: `${index + 1}`,
            detail: `${cost} materials, heals HP dice x ${index + 1}`,
            unavailable: actor && lacksMaterials(actor, cost),
          })),
      },
    },
    unavailable: (fight, who) => cannotPay(fight, who, 1),
    *play(fight, { grade }, who) {
      const { materials } = who.sheet;
      const count = MATERIALS[Number(grade) - 1] ?? 0;
      const refusal = lacksMaterials(who, count);
      if (refusal) yield refusal;
      yield* pay(fight, who, 1);
      yield { type: "packMade", who: who.id, grade: Number(grade) };
      yield { type: "materialsLost", who: who.id, count: Math.min(count, materials) };
    },
  }),
  action({
    name: "medpack",
    group: "Actions",
    summary: "Use the newest med-pack: 1 action, or none in the turn it was made",
    key: "v",
    campKey: "v",
    params: { target: PATIENT },
    asks: ["roll"],
    fix: "roll",
    unavailable: (_, who) =>
      who.sheet.medpacks.length > 0
        ? cannotAct(who)
        : impossible(`${who.sheet.name} has no med-pack. Make one with craft.`),
    *play(fight, { target }, healer) {
      const grade = healer.sheet.medpacks.at(-1) ?? 1;
      yield* pay(fight, healer, healer.ledger.freshPacks > 0 ? 0 : 1);
      yield { type: "packUsed", who: healer.id };
      yield* heal(fight, healer, target, grade);
    },
  }),
];
