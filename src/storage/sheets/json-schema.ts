import { fieldsOf, nameOf, namesOf } from "../../engine/forms";
import type { Form, System } from "../../engine/system";
import { fold } from "../../engine/words";
import { NO, YES } from "../../systems/sheets/tidy";

// The forms describe a sheet once it is tidied. An editor sees it as it is written, so each is loosened as `tidy` allows.

const BLANK = { anyOf: [{ type: "null" }, { type: "string", pattern: "^\\s*$" }] };
const TEXT = { type: ["string", "number", "boolean"] };

/** JSON Schema's patterns have no flag for case. */
function anySpelling(words: readonly string[]): string {
  const letters = (word: string): string =>
    word.replace(
      /\p{L}|[+]/gu,
      (one) => `[${[...new Set([fold(one), one.toLowerCase(), one.toUpperCase()])].join("")}]`,
    );
  const spellings = words.map((word) =>
    word
      .split(/[ ()-]+|(?<=[a-z])(?=[A-Z])/)
      .map(letters)
      .join("[ _.(-]*"),
  );
  return `^ *(${[...new Set(spellings)].join("|")})[ :)]*$`;
}

function waysToWrite(form: Form, name: string, definitions: Record<string, object>): object[] {
  const { type, enum: words, synonyms = {}, minimum, maximum, items } = form;
  if (form.anyOf) return [TEXT, { type: "array" }, { type: "object" }];
  if (words) return [{ enum: words }, { type: "string", pattern: anySpelling([...words, ...Object.keys(synonyms)]) }];
  if (type === "integer")
    return [
      { type, minimum, maximum },
      { type: "string", pattern: "^\\s*[+−-]?\\d[\\d .,]*((/|of)\\s*\\d+\\s*|[-–]6|\\+)?$" },
      ...(form.rolled ? [{ type: "string", pattern: "[dD]\\d" }] : []),
    ];
  if (type === "boolean")
    return [{ enum: [true, false, 0, 1] }, { type: "string", pattern: anySpelling([...YES, ...NO]) }];
  if (type === "object") return [objectOf(form, name, definitions), { type: "string" }];
  if (!items) return [TEXT];
  const entry = defined(items, `${name}.entry`, definitions);
  return [{ type: "array", items: entry }, entry, { type: "string" }];
}

function defined(form: Form, name: string, definitions: Record<string, object>): object {
  definitions[name] ??= {
    description: form.description,
    anyOf: [...waysToWrite(form, name, definitions), { $ref: "#/$defs/blank" }],
  };
  return { $ref: `#/$defs/${name}` };
}

function objectOf(form: Form, name: string, definitions: Record<string, object>, extras: object = {}): object {
  const fields = fieldsOf(form).map((field) => ({
    field,
    schema: defined(field.form, [name, ...field.path].join("."), definitions),
  }));
  return {
    type: "object",
    properties: Object.fromEntries(fields.map(({ field, schema }) => [nameOf(field), schema])),
    patternProperties: {
      ...Object.fromEntries(fields.map(({ field, schema }) => [anySpelling(namesOf(field)), schema])),
      ...extras,
    },
    additionalProperties: false,
  };
}

/** For editors, from the same definitions that check the files. */
export function jsonSchema(system: System): object {
  const definitions: Record<string, object> = { blank: BLANK };
  const rules = {
    anyOf: [{ const: system.id }, { type: "string", pattern: anySpelling([system.id, system.title]) }],
  };
  const heading = { [anySpelling(["rules"])]: rules, "^\\$schema$": { type: "string" } };
  const listOf = (shelf: string, form: Form): object => defined({ type: "array", items: form }, shelf, definitions);
  const shelves = Object.entries(system.shelves).map(([name, shelf]) => [name, listOf(name, shelf.form())] as const);
  const whole = {
    type: "object",
    properties: { rules, ...Object.fromEntries(shelves) },
    patternProperties: {
      ...heading,
      ...Object.fromEntries(shelves.map(([name, schema]) => [anySpelling([name]), schema])),
    },
    additionalProperties: false,
  };
  const list = { type: "array", items: { $ref: "#/$defs/characters.entry" } };
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: `Fray sheets for ${system.title}`,
    anyOf: [whole, list, objectOf(system.shelves.characters.form(), "characters.entry", definitions, heading)],
    $defs: definitions,
  };
}
