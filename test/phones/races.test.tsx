import { act } from "react";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseLine } from "../../src/language/request";
import { Sharing } from "../../src/phones/sharing";
import { show } from "../support/screen";
import { given } from "../support/table";

test("keys that were on their way when a phone got in first are not used, until there is a pause", () => {
  const fight = given("add Ada side=party", "add Bo side=party", "add Wolf", "start ada=20 bo=20");
  const sharing = new Sharing();
  const screen = show({ to: "tracker", encounter: fight.encounter }, { sharing });
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  act(() => sharing.set({ overtaken: { by: "Ada", passed: true } }));
  for (const key of ["space", "5", "enter"]) {
    vi.advanceTimersByTime(300);
    expect(screen.press(key).text).toContain("Ada has just passed the turn, so that key was not used.");
  }
  expect(fight.state.step).toBe(4);
  vi.advanceTimersByTime(500);
  screen.press("space");
  expect(fight.state.turn).toBe("Bo");
});

test("the balance chart closes when a player's step leaves it behind", async () => {
  const fight = given("add Ada side=party", "add Wolf", "start ada=20");
  const sharing = new Sharing();
  const screen = show({ to: "tracker", encounter: fight.encounter }, { sharing }).press("w b");
  expect(screen.text).toContain("Balance: Wolf");
  const request = parseLine(fight.encounter.system.verbs, "kill wolf");
  await act(async () => sharing.state.session.begin({ ...request, player: fight.encounter.fight.turn }));
  expect(screen.text).toContain("No enemy is up");
});
