import { verbsOf } from "../../src/app/verbs";
import { program } from "../../src/cli/program";
import { fieldsOf, nameOf } from "../../src/engine/forms";
import { GROUPS, usageOf } from "../../src/language/usage";
import { SYSTEMS } from "../../src/systems";
import { FIELD_KEYS, KEYS, keyNames } from "../../src/tui/keys";

const NOTICE = "<!-- Made by `npm run docs` from the program's own tables. -->";

const code = (text: string) => `\`${text}\``;
const table = (header: string[], rows: string[][]) =>
  [header, header.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
const page = (title: string, ...parts: string[]) => `${[NOTICE, `# ${title}`, ...parts].join("\n\n")}\n`;

/** Rows that several games share are given once, and the rest say whose they are. */
function merged(rowsOf: (system) => string[][]) {
  const games = new Map<string, string[]>();
  for (const system of SYSTEMS)
    for (const row of rowsOf(system))
      games.set(JSON.stringify(row), [...(games.get(JSON.stringify(row)) ?? []), system.id]);
  return [...games].map(([row, ids]) => [...JSON.parse(row), ids.length === SYSTEMS.length ? "all" : ids.join(", ")]);
}

export function keysPage() {
  const actions = merged((system) =>
    system.verbs.filter(({ key }) => key).map((verb) => [code(verb.key), verb.summary]),
  );
  const sections = Object.entries(KEYS).flatMap(([context, bindings]) => [
    `## ${context}`,
    table(
      ["Key", "Does"],
      Object.values(bindings).map(({ keys, help }) => [keyNames(keys).map(code).join(" "), help]),
    ),
  ]);
  return page(
    "Keys",
    `The footer shows what can be done now, and \`?\` shows the rest. ${FIELD_KEYS}`,
    "## Actions in the tracker",
    table(["Key", "Does", "Rules"], actions),
    "## In camp",
    table(
      ["Key", "Does", "Rules"],
      merged(({ verbs }) =>
        verbs.filter(({ campKey }) => campKey).map(({ campKey, summary }) => [code(campKey), summary]),
      ),
    ),
    ...sections,
  );
}

export function commandsPage() {
  const shell = program().commands.map((command) => [
    code(
      [
        "fray",
        command.name(),
        command.usage().replace("[options]", "").trim(),
        ...command.options.map(({ flags }) => `[${flags}]`),
      ]
        .filter(Boolean)
        .join(" ")
        .replace(/[<>]/g, ""),
    ),
    command.description(),
  ]);
  const groups = GROUPS.flatMap((group) => {
    const rows = merged((system) =>
      verbsOf(system)
        .filter((verb) => verb.group === group)
        .map((verb) => [code(usageOf(verb)), verb.summary, (verb.asks ?? []).join(", ")]),
    );
    return [`## ${group}`, table(["Command", "Does", "Can ask for", "Rules"], rows)];
  });
  const intro =
    "The verbs below are for the tracker's command line and for scripts; [the command language](language.md) says how they are written.";
  return page("Commands", "## The shell", table(["Command", "Does"], shell), intro, ...groups);
}

export function fieldsPage() {
  const valuesOf = ({ enum: words, type, minimum, maximum }) =>
    words?.join(", ") ?? { integer: `${minimum} to ${maximum}`, boolean: "yes, no", string: "text" }[type] ?? "list";
  const tableOf = (title: string, form) => {
    const fields = fieldsOf(form).filter((field) => !field.form.properties);
    const rows = fields.map(({ form: field, path }) => [
      [nameOf({ path }), ...(field.aliases ?? [])].map(code).join(", "),
      field.description ?? "",
      valuesOf(field),
      Array.isArray(field.default) ? "" : String(field.default ?? ""),
    ]);
    const lists = fields
      .filter((field) => field.form.items?.properties)
      .flatMap((field) => tableOf(`${title}: each of ${nameOf(field)}`, field.form.items));
    return [`## ${title}`, table(["Field", "Meaning", "Values", "Default"], rows), ...lists];
  };
  const games = SYSTEMS.filter(
    (system, index) =>
      SYSTEMS.findIndex(
        (other) => JSON.stringify(other.shelves.characters.form()) === JSON.stringify(system.shelves.characters.form()),
      ) === index,
  );
  return page(
    "Fields",
    "What [sheet files](sheets.md), `add` and `set` accept.",
    ...games.flatMap((system) => tableOf(system.title, system.shelves.characters.form())),
  );
}
