import type { Condition } from "../../engine/sheet";
import type { Shelf } from "../../engine/system";
import { conditionForm } from "./fields";
import { shelfOf } from "./shelf";

/** It has no starters: a label that means nothing to Fray must go on meaning nothing until the GM says so. */
export const conditions: Shelf<Condition> = shelfOf({
  schema: conditionForm,
  finish: (condition): Condition => condition,
  starters: () => [],
});
