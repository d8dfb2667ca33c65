import { Problem } from "../engine/problem";
import type { System } from "../engine/system";
import { foldKeyword, suggest } from "../engine/words";
import { habeltop } from "./habeltop";
import { DRAFT, PUBLISHED } from "./habeltop/edition";
import { hairoru } from "./hairoru";

/** The one list of games. The first is the default. Past this point nothing knows a game's own types. */
export const SYSTEMS = [habeltop(PUBLISHED), habeltop(DRAFT), hairoru] as unknown as readonly [System, ...System[]];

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
