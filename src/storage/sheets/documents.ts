import stripJsonComments from "strip-json-comments";
import {
  type Document,
  type ErrorCode,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseAllDocuments,
} from "yaml";
import type { Path } from "../../engine/forms";
import { LIMITS } from "../../engine/limits";
import { Problem } from "../../engine/problem";
import { foldKeyword, suggest } from "../../engine/words";
import { type Mention, oneRules, type RawEntry, type RawFile } from "./source";

/** The parser's own words are for those who know YAML's grammar. */
const CAUSES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "the line is indented with a tab. Use spaces",
  DUPLICATE_KEY: 'this field is given twice. If a new character starts here, put "- " before each, or --- between them',
  BLOCK_AS_IMPLICIT_KEY: 'a value has ": " in it, or the line is indented too far. Put such a value in double quotes',
  MULTILINE_IMPLICIT_KEY: 'this is neither "field: value" nor part of a list. A comment starts with #',
  BAD_INDENT: "the line is not indented like its neighbours, or a bracket above it is never closed",
};

/** Reads YAML, and so JSON too. Each document in it has `rules` and the shelves, or just a list of characters, or just one. */
export function readDocuments(file: string, written: string, shelves: readonly string[], mention: Mention): RawFile {
  const text = withoutComments(file, unfenced(file, written, mention)).replaceAll("\u00a0", " ");
  refuseIfHuge(file, text);
  const lineCounter = new LineCounter();
  // Every value stays text until its field is known, so that a name such as 007 or No is kept as written.
  const documents = parseAllDocuments(text, {
    lineCounter,
    schema: "failsafe",
    customTags: ["null"],
    merge: true,
    prettyErrors: false,
    logLevel: "silent",
    stringKeys: true,
  });
  const placeAt = (offset = 0): string => `${file}:${Math.max(1, lineCounter.linePos(offset).line)}`;
  const read = documents.map((document) => {
    const [fault] = document.errors;
    if (fault) throw new Problem(`${placeAt(fault.pos[0])}: ${CAUSES[fault.code] ?? fault.message}.`);
    return readDocument(file, document, shelves, (path) => placeAt(offsetOf(document.contents, path)));
  });
  return {
    rules: oneRules(
      file,
      read.map(({ rules }) => rules),
    ),
    entries: read.flatMap(({ entries }) => entries),
  };
}

/** What is inside Markdown fences, on the lines where it stood. */
function unfenced(file: string, text: string, mention: Mention): string {
  if (!/^```/m.test(text)) return text;
  let inside = false;
  const lines = text.split("\n").map((line) => {
    if (line.startsWith("```")) {
      inside = !inside;
      return inside ? "---" : "";
    }
    if (!inside && line.trim()) mention(`${file}: only what is inside the \`\`\` fences was read.`);
    return inside ? line : "";
  });
  return lines.join("\n");
}

function withoutComments(file: string, text: string): string {
  return /\.json$/i.test(file) ? stripJsonComments(text) : text;
}

function readDocument(
  file: string,
  document: Document,
  shelves: readonly string[],
  placeOf: (path: Path) => string,
): RawFile {
  const content = expand(file, () => document.toJS({ maxAliasCount: LIMITS.yamlAliases }));
  const entriesAt = (shelf: string, list: unknown, path: Path): RawEntry[] =>
    (Array.isArray(list) ? list : [list]).flatMap((value, index) =>
      value === null
        ? []
        : [
            {
              shelf,
              value,
              placeOf: (inner: Path) => placeOf([...path, ...(Array.isArray(list) ? [index] : []), ...inner]),
            },
          ],
    );
  if (content === null) return { rules: undefined, entries: [] };
  if (typeof content !== "object")
    throw new Problem(`${placeOf([])}: there are no sheets here. Start with "characters:" and a list.`);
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
      `${placeOf([key])}: ${key} is not a section of a sheet file.${suggest(key, ["rules", ...shelves])}`,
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
