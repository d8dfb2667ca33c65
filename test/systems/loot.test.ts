import { expect, test } from "vitest";
import { given, givenHairoru } from "../support/table";

const won = () =>
  given(
    "add Ada side=party items=rope",
    "add Bo side=party",
    "add Cy side=party",
    "add Mule side=ally",
    "add Bandit x2",
    "add Wolf",
    "add Bandit Chief",
    "start",
    "drop ada rope",
    "damage bandit1,bandit2,wolf 30",
    "end",
  );
const purses = (fight) => ["Ada", "Bo", "Cy", "Mule"].map((name) => fight.get(name).money);

test("loot takes all that they carry, bar their teeth", () => {
  const fight = won().when("loot bandit1,bandit2,wolf to=bo");
  expect([fight.get("Bo"), fight.get("Bandit 1")]).toMatchObject([
    { money: 8, items: [{ name: "sword", count: 2 }] },
    { money: 0, items: [] },
  ]);
  fight.refuses("loot bandit1 to=bo", "nothing to take");
});

test("with no names it takes what the fallen carry and what was dropped, and nothing from one who stands", () => {
  const fight = won().when("loot to=cy only=rope", "loot to=ada");
  expect([fight.get("Cy").items, fight.get("Ada").items, fight.get("Ada").money]).toEqual([
    [{ name: "rope", count: 1 }],
    [{ name: "sword", count: 2 }],
    8,
  ]);
});

test.each([
  ["split 11", [4, 4, 3, 0], 30],
  ["split", [3, 3, 2, 0], 30],
  ['split from="Bandit Chief"', [10, 10, 10, 0], 0],
  ['split 4 from="Bandit Chief"', [2, 1, 1, 0], 26],
])("%s loses no coin", (line, shares, left) => {
  const fight = won().when(line);
  expect([purses(fight), fight.get("Bandit Chief").money]).toEqual([shares, left]);
});

test("one of the party can share their own, but no more than they have", () => {
  const fight = won()
    .when("give ada 10 money")
    .refuses("split 11 from=ada", "only 10")
    .refuses("split from=bo", "no money");
  expect(purses(fight.when("split from=ada"))).toEqual([4, 3, 3, 0]);
});

test("materials and med-packs change hands, those kicked loose included", () => {
  const fight = givenHairoru(
    'add Kite side=party attacks="Boot type=medium effect=kick"',
    "add Moss side=party",
    "add Thug hp=30 materials=15 medpacks=2",
    "start kite=20 moss=10 thug=1",
    "attack thug roll=15 damage=1 effect=15",
    "kill thug",
    "end",
    "split only=materials",
    "loot thug to=moss",
  );
  expect([fight.get("Kite"), fight.get("Moss")]).toMatchObject([{ materials: 8 }, { materials: 7, medpacks: [2] }]);
});

test("the whole party is treated in one step", () => {
  const fight = given("add Ada side=party int=12", "add Bo side=party injuries=dex", "add Cy side=party injuries=str");
  fight.when("treat party by=ada roll=8,7 worsen=no");
  expect([fight.get("Bo").injuries, fight.get("Cy").injuries.length]).toEqual([[], 1]);
});
