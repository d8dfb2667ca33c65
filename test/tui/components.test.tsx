import { stripVTControlCharacters } from "node:util";
import { render } from "ink-testing-library";
import stringWidth from "string-width";
import { expect, test, vi } from "vitest";
import { plain, span } from "../../src/engine/text";
import { Bar } from "../../src/tui/components/bar";
import { CombatantRow, healthBar } from "../../src/tui/components/combatant-row";
import { TextPanel } from "../../src/tui/components/panel";
import { PromptRow } from "../../src/tui/components/prompt-row";

const drawn = (element) => stripVTControlCharacters(render(element).lastFrame());

const row = (changes = {}, width = 60) => (
  <CombatantRow
    width={width}
    columns={{ letter: 1, name: 8, bar: 8, digits: 2 }}
    selected={false}
    marked={false}
    row={{
      letter: "A",
      name: "Ada",
      side: "party",
      acting: true,
      up: true,
      health: 6,
      maxHealth: 12,
      badges: [span("stance")],
      ...changes,
    }}
  />
);

test("a combatant's row has the turn, letter, name, bar, health and state", () => {
  expect(drawn(row())).toMatch(/^▸ A Ada {6}■■■■···· {2}6\/12 stance$/);
});

test.each(["山田太郎と仲間たち", "🐺 Wolf of the North", "Zoe\u0308", "a\u001b[2Jb\nc"])(
  "the name %j keeps the row's width and its bar's place",
  (name) => {
    const frame = drawn(row({ name, badges: [span("a very long list of conditions that cannot fit")] }));
    expect([stringWidth(frame), stringWidth(frame.split("■")[0]), frame.includes("\n")]).toEqual([56, 13, false]);
  },
);

test("a bar is full only when unhurt, and empty only at 0", () => {
  expect([99, 1, 0].map((health) => plain(healthBar(health, 100, 4)))).toEqual(["■■■·", "■···", "····"]);
});

test("a panel has a titled edge, and cuts what does not fit", () => {
  const rows = [[span("The fight begins.")], [span("Round 1")]];
  expect(drawn(<TextPanel width={16} height={3} title="Log" rows={rows} />)).toBe(
    "╭─ Log ────────╮\n│ The fight b… │\n╰─ ↓ 1 more ───╯",
  );
});

test("a bar keeps its right end when the left is too long", () => {
  expect(drawn(<Bar width={24} left={[span("Ambush at the Old Mill")]} right={[span("saved")]} />)).toBe(
    " Ambush at the …  saved",
  );
});

test("the text field puts typing at the cursor, even when the line has scrolled", async () => {
  const onChange = vi.fn();
  const before = "note the door behind the mill is ";
  const { stdin, lastFrame } = render(
    <PromptRow width={24} label={[span(": ")]} field={{ before, after: "locked", set: onChange }} ghost="" />,
  );
  expect(stripVTControlCharacters(lastFrame())).toBe(" : ehind the mill is lo");
  stdin.write("x");
  await vi.waitFor(() => expect(onChange).toHaveBeenCalledWith(`${before}x`, "locked"));
});
