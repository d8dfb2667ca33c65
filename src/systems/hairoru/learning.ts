import { choose, giveUp, type Option } from "../../engine/procedure";
import { STATS, type Stat } from "../../engine/sheet";
import { FIELDS, type Fields, TARGET, type Verb } from "../../engine/verb";
import { fold, signed } from "../../engine/words";
import { newEntry } from "../common/look-up";
import type { Fighter, HairoruSheet, Move } from "./character";
import { type HairoruEvent, type HairoruProcedure, verb } from "./events";
import { kindsAddedAt } from "./milestones";
import { characters } from "./shelves";
import { effectOptions, kindOptions, vetAttacks } from "./unlocks";

export const ATTACK_ASKS = ["attack.kind", "attack.stat", "attack.effect"];

export interface Design {
  /** A name, which may have fields after it. */
  readonly typed: string;
  readonly fields?: Fields;
  readonly kinds: readonly Option[];
  /** What a script gets, when it does not say. */
  readonly usual: { readonly kind?: string; readonly stat: Stat };
  /** The usual stat is simply taken. */
  readonly brisk?: boolean;
  readonly owner?: Fighter;
}

export function bestStat({ stats }: HairoruSheet): Stat {
  return STATS.reduce((best, stat) => (stats[stat] > stats[best] ? stat : best));
}

/** Asks for whatever a new attack still lacks. Only what is legal is on offer. */
export function* designAttack(
  sheet: HairoruSheet,
  { typed, fields = {}, kinds, usual, brisk, owner }: Design,
): HairoruProcedure<Move> {
  const written = [typed, ...Object.keys(fields).map((field) => `${field}=`)].join(" ");
  const [name = ""] = typed.split(/\s+[\w.]+=/);
  if (sheet.attacks.some((known) => fold(known.name) === fold(name)))
    yield* giveUp(`${sheet.name} already knows ${name}.`);
  const ask = (
    part: string,
    label: string,
    options: readonly Option[],
    fallback?: string,
    suggested?: string,
  ): HairoruProcedure<string> =>
    choose({ ask: "choice", name: `attack.${part}`, owner, label, options, fallback, suggested, deliberate: true });

  const kind = / (type|level)=/i.test(written)
    ? ""
    : yield* ask(
        "kind",
        `What kind is ${name}?`,
        kinds,
        usual.kind,
        kindsAddedAt(sheet.picks?.[0] ?? 0).find((owed) => kinds.some(({ value }) => value === owed)) ??
          kinds[0]?.value,
      );
  let move = yield* newEntry<Move>(
    characters,
    sheet,
    "attacks",
    typed + kind.replace(/(.+) (.)/, " type=$1 level=$2"),
    fields,
  );
  if (!/ (stat|mod)=/i.test(written)) {
    const options = STATS.map((value) => ({ value, detail: signed(sheet.stats[value]) }));
    const stat = brisk
      ? usual.stat
      : yield* ask("stat", `Which stat does ${move.name} use?`, options, usual.stat, bestStat(sheet));
    move = { ...move, stat: stat as Stat };
  }
  if (move.effect || move.type === "light") return move;
  const effects = [...effectOptions(move.type), { value: "none" }];
  const effect = yield* ask("effect", `What else does ${move.name} do?`, effects, "none");
  return effect === "none" ? move : { ...move, effect };
}

export const learnVerb: Verb<Fighter, HairoruEvent> = verb({
  name: "learn",
  group: "Between fights",
  summary: "Add an attack, or take a pick that is owed: type=medium level=2 stat=dex effect=prone",
  campKey: "a",
  params: {
    target: { ...TARGET, prefer: ({ sheet }) => sheet.picks !== undefined },
    attack: { kind: "word", rest: true, ask: "the new attack's name?" },
    fields: FIELDS,
  },
  asks: ATTACK_ASKS,
  *play(_, { target: owner, attack: typed, fields }) {
    const { sheet } = owner;
    const usual = { kind: "light 1", stat: "str" } as const;
    const move = yield* designAttack(sheet, { typed, fields, kinds: kindOptions(sheet), usual, owner });
    yield { type: "learned", who: owner.id, move };
    yield* vetAttacks(owner, sheet);
  },
});
