import { Problem } from "../engine/problem";
import { forAnyGame, type System } from "../engine/system";
import { foldKeyword, suggest } from "../engine/words";
import { habeltop } from "./habeltop";
import { DRAFT, PUBLISHED } from "./habeltop/edition";
import { hairoru } from "./hairoru";

/** The one list of games. The first is the default. */
export const SYSTEMS: readonly [System, ...System[]] = [
  forAnyGame(habeltop(PUBLISHED)),
  forAnyGame(habeltop(DRAFT)),
  forAnyGame(hairoru),
];

export function systemNamed(id: string = SYSTEMS[0].id): System {
  const system = SYSTEMS.find((one) => foldKeyword(one.id) === foldKeyword(id));
  if (!system)
    throw new Problem(
      `There are no rules called "${id}".${suggest(
        id,
        SYSTEMS.map((one) => one.id),
      )}`,
    );
  return system;
}
