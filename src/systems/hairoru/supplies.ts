import { MONEY, type Purse } from "../sheets/purses";
import type { HairoruSheet } from "./character";

type Supplies = Partial<Pick<HairoruSheet, "money" | "materials" | "medpacks">>;

const MATERIALS: Purse<Supplies> = {
  noun: "materials",
  called: /^(materials?|mats)$/,
  count: ({ materials = 0 }) => materials,
  holding: (_, materials) => ({ materials }),
};

function medpacks(grade: number): Purse<Supplies> {
  const count = ({ medpacks: held = [] }: Supplies): number => held.filter((pack) => pack === grade).length;
  return {
    noun: `med-pack of grade ${grade}`,
    called: /^medpacks?$/,
    grade,
    single: true,
    count,
    holding(sheet, wanted) {
      let kept = 0;
      const left = (sheet.medpacks ?? []).filter((pack) => pack !== grade || ++kept <= wanted);
      return { medpacks: [...left, ...Array<number>(Math.max(0, wanted - count(sheet))).fill(grade)] };
    },
  };
}

export const PURSES: readonly Purse<Supplies>[] = [MONEY, MATERIALS, medpacks(1), medpacks(2)];
