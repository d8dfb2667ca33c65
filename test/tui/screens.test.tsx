import { act } from "react";
import { describe, expect, test, vi } from "vitest";
import { Follower } from "../../src/app/follower";
import { show } from "../support/screen";
import { given, Table } from "../support/table";

const mill = (...more: string[]) =>
  new Table("habeltop", "Mill").when("load mill.yaml", "start ada=7 bram=11 cleo=20", ...more);
const tracker = ({ encounter }, options?) => show({ to: "tracker", encounter }, options);

describe("the tracker", () => {
  test("fills the window with the order, the sheet of whoever is up, the log and the keys", () => {
    const { text } = tracker(mill());
    expect(text.split("\n")).toHaveLength(30);
    expect(text).toMatch(/Mill · Habeltop +Round 1 · 0:00 · dice ask · step 2 · saved/);
    expect(text).toMatch(/▸ A Ada +■+ 13\/13.*Stats +STR +9/s);
    expect(text).toMatch(/2\. The fight begins.*▸ Ada's turn +On deck: Cleo\n space next +a attack/s);
  });

  test("shows damage before it is dealt, and how to take it back after", () => {
    const screen = tracker(mill()).press("D 7");
    expect(screen.text).toMatch(/7 damage to Bandit 1: 9 → 2\.\n damage "Bandit 1" · how much\? 7/);
    expect(screen.press("enter").text).toMatch(/D Bandit 1 ■+·+ +2\/9.*u undoes it/s);
    expect(screen.press("u").text).toMatch(/Bandit 1: 2\/9 → 9\/9 +y redoes it/);
  });

  test("offers each weapon with its chance against the one aimed at, and keeps a roll that was typed", () => {
    const screen = tracker(mill()).press("a");
    expect(screen.text).toMatch(/Against Bandit 1, with.*▸ 1 crossbow +1d10 · 85% to hit/s);
    expect(screen.press("-").text).toContain("65% to hit");
    expect(screen.press("- F 9 enter").text).toContain("needs 8+ to down");
    expect(screen.press("? esc esc").text).toContain("needs 8+ (65%) · d20: 9");
  });

  test("says why a key is refused, and offers to force it for one key only", () => {
    const screen = tracker(mill("stance")).press("s");
    expect(screen.text).toMatch(/✗ Ada has already acted this turn.*! force/s);
    expect(screen.press("down").text).not.toMatch(/✗|! force/);
  });

  test("opens the library for an empty encounter, and the editor for a new sheet", () => {
    const screen = tracker(given()).type("wol");
    expect(screen.text).toMatch(/▸ Wolf.*Health +8\/8/s);
    expect(screen.press("ctrl+u").type("Zorn").press("enter").text).toMatch(/╭─ Edit.*Zorn · level 1 · enemy/s);
  });

  test("takes a count before a name in the library", () => {
    expect(tracker(given()).type("2 wolf").press("enter").text).toContain("Here: Wolf 1, 2");
  });

  test("forecasts a fight that is being set up, once it is drawn", async () => {
    const screen = tracker(given("load mill.yaml"));
    expect(screen.text).toContain("Forecasting…");
    while (!screen.text.includes("w for more")) await act(() => new Promise((resolve) => setTimeout(resolve, 50)));
    expect(screen.text).toMatch(/(TRIVIAL|EASY): the party wins/);
  });

  test("takes only q in a window that is too small", () => {
    const fight = mill();
    const screen = tracker(fight, { height: 10 }).press("space q");
    expect([screen.text, fight.state.step, screen.quit.mock.calls.length]).toEqual([
      expect.stringContaining("too small"),
      2,
      1,
    ]);
  });
});

describe("the timeline", () => {
  const timeline = ({ encounter }) => show({ to: "timeline", encounter });

  test("shows the fight as it stood, and marks what the step changed", () => {
    const screen = timeline(mill("damage ban1 7", "heal ban1 7")).press("left");
    expect(screen.text).toMatch(
      /TIMELINE +not live.*step 3 of 4.*D✓Bandit 1 .*9\/9 → 2\/9.*Step 3: damage "Bandit 1" 7/s,
    );
  });

  test("plays to the end, and stops", () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const screen = timeline(mill("next")).press("space");
    act(() => vi.advanceTimersByTime(2_000));
    expect(screen.text).toContain("step 2 of 3 · ▸ 1/s");
    act(() => vi.advanceTimersByTime(9_000));
    expect([screen.text.includes("step 3 of 3 · 1/s"), vi.getTimerCount()]).toEqual([true, 0]);
    vi.useRealTimers();
  });

  test("shows what an amendment changes before it is applied", () => {
    const fight = mill("damage ban1 7");
    const screen = timeline(fight).press("a").type("amount=2").press("enter");
    expect([screen.text, fight.get("Bandit 1").health]).toEqual([
      expect.stringMatching(/Was: 7 damage.*Now: 2 damage.*2\/9 → 7\/9/s),
      2,
    ]);
    expect([screen.press("enter").text, fight.get("Bandit 1").health]).toEqual([
      expect.stringContaining("Amend step 3: done."),
      7,
    ]);
  });
});

describe("the home screen", () => {
  test("welcomes a newcomer, and a demo is two keys away", () => {
    const screen = show({ to: "home" });
    expect(screen.text).toContain("play a ready demo fight");
    expect(screen.press("d enter").text).toContain("▸ Wren's turn");
  });

  test("previews the highlighted encounter, and narrows the list", () => {
    mill();
    new Table("habeltop", "Cellar").when("add Wolf");
    const screen = show({ to: "home" }).press("/").type("cel");
    expect(screen.text).toMatch(/Encounters with "cel".*▸ Cellar.*A Wolf/s);
    expect(screen.press("esc /").type("mi").press("enter t").text).toMatch(/TIMELINE +not live · Mill/);
  });
});

describe("the players' screen", () => {
  test("waits for a fight", () => {
    expect(show({ to: "watch", follower: new Follower(undefined) }).text).toContain("Waiting for the GM");
  });

  test("shows the party's health and only the look of the enemies", () => {
    mill("damage ban1 7", "hide archer");
    const { text } = show({ to: "watch", follower: new Follower(undefined) });
    expect(text).toMatch(/▸ UP +Ada +■+ 13\/13.*Bandit 1 +bloodied.*Ada is up +Cleo is next/s);
    expect(text).not.toMatch(/Archer|2\/9/);
  });
});
