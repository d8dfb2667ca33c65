import { describe, expect, test } from "vitest";
import { playersView } from "../../src/app/players";
import { scratchFile, Table } from "../support/table";

describe.each(["habeltop", "hairoru"])("in %s", (rules) => {
  const ready = (...lines: string[]) => new Table(rules).when("add Ada side=party hp=20", "add Rat hp=20", ...lines);
  const duel = (...lines: string[]) => ready(...lines, rules === "habeltop" ? "start ada=20" : "start ada=20 rat=1");

  test("a bonus favours the one acting", () => {
    expect(duel().when("attack rat roll=5 bonus=3").told).toContain("+ 3 bonus");
    expect(duel().when("check ada wis bonus=-2 roll=9").told).toContain("- 2 bonus");
  });

  test("a group check takes its dice as a list, and passes over the downed", () => {
    const fight = ready("add Bo side=party", "add Cy side=party health=0").when("check party wis vs=15 roll=3,17");
    expect(fight.told).toMatch(/^Ada checks: Failure. \(3 .* Bo checks: Success. \(17 [^.]*$/);
  });

  test("damage comes before healing, under the label, and neither reaches the downed", () => {
    const fight = duel('condition rat "on fire" damage=1d4', "condition rat mending heal=2").when('next "on fire"=4');
    expect([fight.get("Rat").health, fight.told]).toEqual([18, expect.stringContaining("4 on fire on 1d4")]);
    expect(fight.when("set rat health=1", "next", "next rat.onfire=1", "next").get("Rat").status).toBe("downed");
  });

  test("a label keeps its effects, until others are given", () => {
    const fight = duel("condition rat cursed attack=-2", "clear rat cursed", "condition ada Cursed turns=2");
    expect(fight.get("Ada").conditions).toEqual([{ name: "cursed", turns: 2, attack: -2 }]);
    expect(fight.when("condition rat cursed checks=-1").get("Rat").conditions).toEqual([
      { name: "cursed", turns: null, checks: -1 },
    ]);
  });

  test("the library holds a label that is kept, or is in a file, and no other", () => {
    const file = scratchFile(
      "rulings.yaml",
      "conditions:\n  - {name: webbed, defense: -2, turns: 1}\ncharacters: [{name: Imp}]",
    );
    ready("condition rat dazed attack=-1 keep", "condition rat cursed attack=-2", `load ${file}`);
    const later = ready("condition ada dazed", "condition ada cursed", "condition ada webbed");
    expect(later.get("Ada").conditions).toEqual([
      { name: "dazed", turns: null, attack: -1 },
      { name: "cursed", turns: null },
      { name: "webbed", turns: 1, defence: -2 },
    ]);
  });

  test("when everyone skips, a round goes by at a time", () => {
    const fight = duel().when("condition ada,rat frozen skip", "next");
    expect([fight.state.turn, fight.state.round]).toEqual([null, 2]);
    expect(fight.when("clear rat frozen", "next").state).toMatchObject({ turn: "Rat", round: 3 });
  });

  test("the players see a label only if it is public", () => {
    const fight = duel("condition ada,rat burning damage=1 public", "condition ada,rat doomed checks=-1");
    expect(playersView(fight.encounter).rows.map(({ conditions }) => conditions)).toEqual([["burning"], ["burning"]]);
  });

  test("temporary health is lost first, and does not add up", () => {
    const fight = duel().when("heal ada 5 temp", "heal ada 3 temp", "damage ada 3");
    expect(fight.get("Ada")).toMatchObject({ health: 20, temp: 2 });
    expect([fight.when("damage ada 22").get("Ada").status, fight.asked]).toEqual(["downed", []]);
  });

  test("a sheet's actions are all there are, with no breach", () => {
    const fight = duel("set ada actions=3").when("act one", "act two", "act three");
    expect(fight.refuses("act four", /action/i).told).not.toContain("Forced");
  });

  test("health and number can be rolled, for each and again for a copy", () => {
    const fight = ready().when("add Imp x1d4 hp=3d8 count.roll=2 hp.roll=7,20", "add Imp");
    expect(fight.state.combatants.slice(2, 4)).toMatchObject([
      { name: "Imp 1", maxHealth: 7 },
      { name: "Imp 2", maxHealth: 20 },
    ]);
    expect([fight.order.length, fight.asked]).toEqual([5, ["hp.roll"]]);
    expect(
      ready().when(`load ${scratchFile("imps.csv", "name,hp,count\nImp,2d6+10,1d2")} count.roll=2`).order,
    ).toHaveLength(4);
  });

  test("a hidden one who attacks can be revealed", () => {
    const fight = duel("hide ada").when("attack rat roll=2");
    expect([fight.get("Ada").hidden, fight.when("amend 5 reveal=yes").get("Ada").hidden]).toEqual([true, false]);
  });
});

test("dice that are ruled for Hairōru's bleed take the place of the book's", () => {
  const fight = new Table("hairoru").when("add Ada side=party", "add Ork hp=40", "start ada=20 ork=1");
  expect(fight.when("condition ork bleed damage=1d10", "next bleed=7").get("Ork").health).toBe(33);
});
