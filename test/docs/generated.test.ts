import { expect, test } from "vitest";
import { jsonSchema } from "../../src/storage/sheets/json-schema";
import { SYSTEMS } from "../../src/systems";
import { start } from "../support/journey";
import { commandsPage, fieldsPage, keysPage } from "./pages";
import { pictureOf } from "./picture";

// When one of these fails, the docs are stale: `npm run docs` writes them again.

test.each([
  ["keys", keysPage],
  ["commands", commandsPage],
  ["fields", fieldsPage],
])("docs/%s.md is current", async (name, make) => {
  await expect(make()).toMatchFileSnapshot(`../../docs/${name}.md`);
});

test.each(SYSTEMS)("the JSON Schema for $id is current", async (system) => {
  await expect(`${JSON.stringify(jsonSchema(system), null, 2)}\n`).toMatchFileSnapshot(
    `../../docs/schema/${system.id}.json`,
  );
});

async function demoInPlay() {
  const session = await start(["demo", "--seed", "1"], { size: [110, 28], env: { NO_COLOR: "" } }).sees("Wren's turn");
  for (const line of [
    "attack ban1 roll=14 damage=9 reload=3",
    "next",
    "stance",
    "next",
    "attack wren defend=dodge roll=5 damage=5",
    "next",
    "next",
  ])
    session.command(line);
  return session;
}

test("the README's picture is the real tracker", async () => {
  const session = await demoInPlay();
  await session.press("a B r").sees("strikes back");
  await session.press("Enter").sees("d20:");
  await expect(pictureOf(session)).toMatchFileSnapshot("../../docs/tracker.svg");
});

test("the README's picture of the timeline is the real one", async () => {
  const session = await demoInPlay();
  await session.press("t Left Left").sees("attack Wren");
  await expect(pictureOf(session)).toMatchFileSnapshot("../../docs/timeline.svg");
});
