import { isMap, isNode, isScalar, isSeq, Lexer, LineCounter, parseDocument } from "yaml";
import type { Path } from "../../engine/forms";
import { LIMITS } from "../../engine/limits";
import { Problem } from "../../engine/problem";
import { foldKeyword, suggest } from "../../engine/words";
import type { RawEntry, RawFile } from "./source";

/** Reads YAML, and so JSON too: `rules` and the shelves, or just a list of characters, or just one. */
export function readDocument(file: string, text: string, shelves: readonly string[]): RawFile {
  refuseIfHuge(file, text);
  const lineCounter = new LineCounter();
  // Every value stays text until its field is known, so that a name such as 007 or No is kept as written.
  const document = parseDocument(text, {
    lineCounter,
    schema: "failsafe",
    customTags: ["null"],
    merge: true,
    prettyErrors: false,
    logLevel: "silent",
    stringKeys: true,
  });
  const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);
  const [fault] = document.errors;
  if (fault) throw new Problem(`${file}:${lineAt(fault.pos[0])}: ${fault.message}.`);
  const lineOf = (path: Path): number => lineAt(offsetOf(document.contents, path));

  const content = expand(file, () => document.toJS({ maxAliasCount: LIMITS.yamlAliases }));
  const entriesAt = (shelf: string, list: unknown, path: Path): RawEntry[] =>
    (Array.isArray(list) ? list : [list]).flatMap((value, index) =>
      value === null
        ? []
        : [
            {
              shelf,
              value,
              lineOf: (inner: Path) => lineOf([...path, ...(Array.isArray(list) ? [index] : []), ...inner]),
            },
          ],
    );
  if (typeof content !== "object" || content === null)
    throw new Problem(`${file}:1: there are no sheets here. Start with "characters:" and a list.`);
  if (Array.isArray(content)) return { rules: undefined, entries: entriesAt("characters", content, []) };

  const parts = Object.entries(content).filter(([key]) => key !== "$schema");
  const rules = parts
    .find(([key]) => foldKeyword(key) === "rules")?.[1]
    ?.toString()
    .trim();
  const rest = parts.filter(([key]) => foldKeyword(key) !== "rules");
  if (rest.some(([key]) => foldKeyword(key) === "name"))
    return { rules, entries: entriesAt("characters", Object.fromEntries(rest), []) };
  const entries = rest.flatMap(([key, list]) => {
    if (shelves.includes(foldKeyword(key))) return entriesAt(foldKeyword(key), list, [key]);
    throw new Problem(
      `${file}:${lineOf([key])}: ${key} is not a section of a sheet file.${suggest(key, ["rules", ...shelves])}`,
    );
  });
  return { rules, entries };
}

/** Parsing takes hundreds of bytes for each token; counting them first takes none. */
function refuseIfHuge(file: string, text: string): void {
  let tokens = 0;
  for (const _ of new Lexer().lex(text)) {
    if (++tokens > LIMITS.yamlTokens)
      throw new Problem(`${file} is too long: YAML and JSON hold at most ${LIMITS.yamlTokens} words, marks and gaps.`);
  }
}

function expand(file: string, toValue: () => unknown): unknown {
  try {
    const value = toValue();
    // An alias inside its own anchor would be read for ever; this throws on one.
    JSON.stringify(value);
    return value;
  } catch {
    throw new Problem(
      `${file}: its aliases name something unknown, contain themselves, or expand more than ${LIMITS.yamlAliases} times.`,
    );
  }
}

/** The place of a field, or of the nearest thing around it that was written. */
function offsetOf(node: unknown, [step, ...rest]: Path): number | undefined {
  const own = isNode(node) ? node.range?.[0] : undefined;
  if (step === undefined) return own;
  if (isSeq(node)) return offsetOf(node.items[Number(step)], rest) ?? own;
  const pair = isMap(node)
    ? node.items.find(({ key }) => isScalar(key) && foldKeyword(String(key.value)) === foldKeyword(String(step)))
    : undefined;
  if (pair) return offsetOf(rest.length > 0 ? pair.value : pair.key, rest);
  return rest.length > 0 ? offsetOf(node, rest) : own;
}
