import { choose, giveUp, type Option, withForm, write } from "../../engine/procedure";
import type { Fields } from "../../engine/verb";
import { edited } from "../common/look-up";
import { type Role, WEAPON_TYPES } from "./character";
import type { HabeltopProcedure } from "./events";
import { roleCard } from "./role-card";
import { roles } from "./shelves";
import { TYPES } from "./weapons";

export const HOMEBREW_ASKS = ["role.name", "role.skills", "role.item", "role.use", "role.money"];

const USES: readonly (Option & { readonly fields: Fields })[] = [
  { value: "gear", detail: "counts towards encumbrance", fields: {} },
  { value: "pocket", detail: "too small to count", fields: { pocket: "yes" } },
  ...["1", "2"].map((armor) => ({ value: `armor ${armor}`, key: armor, detail: "off each hit", fields: { armor } })),
  ...WEAPON_TYPES.slice(1).map((weapon) => ({ value: weapon, detail: TYPES[weapon].damage, fields: { weapon } })),
];

/** A role of the GM's own, made question by question. It goes to the library. */
export function* inventRole(): HabeltopProcedure<Role> {
  let role: Role = { name: "A new role", skills: [], items: [] };
  function* fill(fields: Fields): HabeltopProcedure {
    role = yield* edited(roles, role, fields);
  }
  function* interview(): HabeltopProcedure {
    yield* fill({
      name: yield* write({ ask: "writing", name: "role.name", label: "The role's name", hint: "such as Ranger" }),
    });
    const label = "The skills to choose 3 from";
    yield* fill({
      skills: yield* write({ ask: "writing", name: "role.skills", label, hint: "tracking, archery, herbs, riding" }),
    });
    if (role.skills.length === 0) yield* giveUp("A role needs at least one skill.");
    for (;;) {
      const hint = "such as bow, or 3 torches; Enter alone ends the kit";
      const item = yield* write({ ask: "writing", name: "role.item", label: `Item ${role.items.length + 1}`, hint });
      if (!item) break;
      const options = USES.map(({ fields: _, ...option }) => option);
      const use = item.includes("=")
        ? ""
        : yield* choose({ ask: "choice", name: "role.use", label: `What is ${item}?`, options });
      const traits = Object.entries(USES.find(({ value }) => value === use)?.fields ?? {});
      yield* fill({ "items+": [item, ...traits.map((trait) => trait.join("="))].join(" ") });
    }
    const money = yield* write({ ask: "writing", name: "role.money", label: "Starting money" });
    if (money) yield* fill({ money });
  }
  yield* withForm(() => roleCard(role), interview());
  yield { type: "shelved", shelf: "roles", entry: role };
  return role;
}
