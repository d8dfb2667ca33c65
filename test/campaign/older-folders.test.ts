import fs from "node:fs";
import { expect, test } from "vitest";
import { archiveLog } from "../../src/app/encounters";
import { findEncounter } from "../../src/storage/catalog";
import { inHome } from "../../src/storage/home";
import { encounter, inLog, member, names } from "../support/campaign";

// 0.1.0 wrote these. Ada and Bo fought in One and then in Two, which left Ada with 12 of 20. Later was prepared between
// them with `party`, and Strangers last of all, with a Zed of its own. Its `party` brought Ada and Bo from Two.
function olderFolder() {
  fs.cpSync("fixtures/saves/format-1/folder", inHome("encounters"), { recursive: true });
}

test("the party is the one that was last fought with", () => {
  olderFolder();
  expect(encounter("Next", "party").state.combatants).toMatchObject([{ name: "Ada", health: 12 }, { name: "Bo" }]);
});

test.each<[string, () => unknown]>([
  ["archiving", () => archiveLog(findEncounter("Two"))],
  ["play in an older fight", () => inLog("One", "note hm", "next", "damage ada 1")],
])("%s as the very first thing does not move it", (_, meddle) => {
  olderFolder();
  meddle();
  expect([names(), member("Ada").health]).toEqual([["Ada", "Bo"], 12]);
});

test("older encounters know their characters by name", () => {
  olderFolder();
  inLog("One", "give ada 5 money");
  expect(inLog("Later", "start").get("Ada")).toMatchObject({ health: 12, money: 5 });
});

test("an amendment of an older fight's own steps is carried too", () => {
  olderFolder();
  expect(inLog("One", 'insert 4 give ada "50 money"', "insert 4 kill bo").notices).toContain("money 0 → 50");
  expect([member("Ada").money, member("Bo").status]).toEqual([50, "dead"]);
});

test("an older step can still be undone", () => {
  olderFolder();
  inLog("Two", "undo 2");
  expect(member("Ada").health).toBe(20);
});
