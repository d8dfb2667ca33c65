import { describe, expect, test } from "vitest";
import { exportAs } from "../../src/app/exports";
import { forecastOf } from "../support/forecasts";
import { scratchFile, Table } from "../support/table";

describe.each(["habeltop", "hairoru"])("in %s", (rules) => {
  const ready = (...lines: string[]) => new Table(rules).when("add Ada side=party hp=40", "add Hag hp=30", ...lines);
  const duel = (...lines: string[]) => ready(...lines, rules === "habeltop" ? "start ada=20" : "start ada=20 hag=1");
  const round = ["next", "next"];

  describe("an ability", () => {
    test("has its uses for one fight", () => {
      const fight = duel('set ada abilities="Fire Bolt do=damage @target 3 uses=1 free=yes"').when("use fire bolt hag");
      expect(fight.refuses("use fire hag", "no use left").get("Hag").health).toBe(27);
      expect(fight.when("end", "start").get("Ada").abilities).toEqual([{ name: "Fire Bolt", left: 1 }]);
    });

    test("comes back on its d6", () => {
      const fight = duel('set ada abilities="Breath do=damage @target 3 recharge=5-6"').when("use breath hag");
      fight.when("next", "next recharge=4").refuses("use breath hag", "yet to recharge");
      expect(fight.when("next", "next recharge=5", "use breath hag").get("Hag").health).toBe(24);
    });

    test("that attacks does so once for each, for one action", () => {
      const fight = duel("add Imp hp=9", 'set ada actions=1 abilities="Sweep do=attack @target bonus=30"');
      fight.when("use sweep hag,imp roll=1,10 damage=3");
      expect([fight.get("Hag").health, fight.get("Imp").health]).toEqual([30, 6]);
      fight.refuses("act more", /action/i);
    });

    test("gives each target a save of their own", () => {
      const fight = duel(
        "add Bo side=party hp=40",
        'set hag abilities="Blast do=damage @target 2d6 save=con vs=15 half"',
      );
      fight.when("use blast party by=hag roll=10 save=20,2");
      expect([fight.get("Ada").health, fight.get("Bo").health]).toEqual([35, 30]);
    });

    test("that sets itself off stops at the stated depth", () => {
      duel('set ada abilities="Echo do=use echo free=yes"').refuses("use echo", "stop at 8 deep");
    });
  });

  test("an item is used up, on its bearer if nobody is named", () => {
    const fight = duel('give ada potion do="heal @target 2d4"', "damage ada 10").when("use potion roll=6");
    expect(fight.get("Ada")).toMatchObject({ health: 36, items: [] });
  });

  test("a hazard takes no turn, is hidden, and keeps no fight going", () => {
    const fight = duel("add Pit side=hazard").when(...round, "damage enemies 99");
    expect([fight.state.turn, fight.get("Pit")]).toMatchObject(["Ada", { hidden: true, status: "up" }]);
    expect(() => forecastOf(fight.encounter, 1)).toThrow("nobody up");
  });

  describe("a cue", () => {
    test("for a round fires once, and its newcomers keep their ids through an amendment", () => {
      const fight = duel("when round 2 add Imp x2 hp=5").when(...round, "damage imp2 3", "insert 1 note first");
      expect([fight.get("Imp 2").health, fight.state.cues]).toEqual([2, []]);
    });

    test("for every round and for a turn goes on firing, until it is cancelled", () => {
      const fight = duel("when every round damage ada 1", "when hag turn damage @self 2").when(...round, ...round);
      expect([fight.get("Ada").health, fight.get("Hag").health]).toEqual([37, 26]);
      expect(
        fight
          .when("cancel 1", ...round)
          .refuses("cancel 1", "No cue 1")
          .get("Ada").health,
      ).toBe(37);
    });

    test("for bloodied fires once, at half, and can be passed over", () => {
      const fight = duel("when hag bloodied heal ada 1 temp").when("damage hag 14");
      expect([fight.get("Ada").temp, fight.when("damage hag 1").get("Ada").temp, fight.state.cues]).toEqual([0, 1, []]);
      expect(fight.when("undo", "damage hag 1 cue=pass").get("Ada").temp).toBe(0);
    });

    test("follows someone who is renamed, and may name those whom another will add", () => {
      const fight = duel("when round 2 add Imp hp=5", "when round 3 damage ada,imp 2");
      fight.when("rename ada Bea", ...round, ...round, "next", "next");
      expect([fight.get("Bea").health, fight.get("Imp").health]).toEqual([38, 3]);
    });

    test("takes the sheet that it will add when it is set", () => {
      const fight = ready(
        "add Imp hp=5",
        "save imp",
        "remove imp",
        "when hag down add Imp",
        "add Imp hp=9",
        "save imp",
      );
      expect(fight.when("kill hag").state.combatants.at(-1).maxHealth).toBe(5);
    });

    test("that cannot run says why, does nothing, and blocks nothing", () => {
      const fight = duel("add Imp hp=1", "when round 2 heal imp 1", "remove imp").when(...round);
      expect([fight.state.round, fight.told]).toEqual([
        2,
        expect.stringContaining("cannot run: imp is no longer in the encounter"),
      ]);
    });

    test("that needs a choice does not stop a script", () => {
      expect(duel("when round 2 attack ada by=hag bonus=30").when(...round).told).toMatch(/Hag (hits|attacks) Ada/);
    });

    test("may end the fight, or remove the one whose turn it is", () => {
      expect(duel("when round 2 end").when(...round).state).toMatchObject({ phase: "ended", turn: null });
      expect(duel("when hag turn remove @self").when("next").state).toMatchObject({ turn: "Ada", round: 2 });
    });

    test.each([
      ["when hag turn damage hag 1d4 roll=9", "1d4 cannot show 9"],
      ["when round 2 attack ada by=hag roll=21", "cannot show 21"],
    ])("with a roll that its dice cannot show is refused as it is set: %s", (line, cause) => {
      duel().refuses(line, cause);
    });

    test("with a roll that turns out not to fit blocks nothing", () => {
      const fight = duel("when hag turn damage hag 1d4 roll=1 save=dex vs=10 hag.save=99").when("next");
      expect([fight.state.turn, fight.encounter.history.head.step.events.at(-1).failure]).toEqual([
        "Hag",
        expect.stringContaining("cannot show 99"),
      ]);
    });

    test("that was cancelled stays the same one when the past changes", () => {
      const fight = ready("when round 4 note b", "when round 5 note c", "cancel 2", "insert 3 when round 3 note a");
      const waiting = () => fight.state.cues.map(({ cue }) => cue.at(-1));
      expect(waiting()).toEqual(["a", "b"]);
      fight.refuses("strike 5", "no longer waiting");
      fight.when("amend 6 number=1");
      expect(waiting()).toEqual(["b", "c"]);
    });

    test("can be amended, and later steps still find whom it added", () => {
      const fight = duel("when round 2 add Imp hp=9").when(
        ...round,
        "damage imp 1",
        "amend 3 when round 2 add Imp hp=12",
      );
      expect(fight.get("Imp").health).toBe(11);
    });

    test("on a sheet follows someone else who is renamed", () => {
      const fight = ready('set ada cues="when Hag down damage @self 5"', "rename hag Witch", "damage witch 30");
      expect(fight.get("Ada").health).toBe(35);
    });

    test("can be set by an ability, on its target", () => {
      const fight = duel('set ada abilities="Hex do=when @target turn damage @target 2"').when("use hex hag", "next");
      expect(fight.get("Hag").health).toBe(28);
    });

    test("and a do are kept from the players' sheets", () => {
      const { encounter } = duel('set ada cues="when @self down note traitor" abilities="Zap do=note traitor"');
      expect(exportAs(encounter, "yaml", true)).not.toContain("traitor");
    });

    test("that brings reinforcements is in the story, less the hidden", () => {
      const { encounter } = duel("when round 2 add Imp x2 hp=5", "when round 2 add Spy hp=5 hidden=yes").when(...round);
      expect(exportAs(encounter, "md", true).match(/.*joined.*/g)).toEqual(["- Imp 1 and Imp 2 joined the fight."]);
    });

    test("runs in the forecast", () => {
      expect(forecastOf(ready("when round 1 kill party").encounter, 5)).toMatchObject({ runs: 5, partyWins: 0 });
    });

    test.each([
      ["when round 2 when round 3 save hag", "cannot be kept"],
      ['when round 3 add Zub hp=3 abilities="Z do=undo"', "cannot be kept"],
      ["when sunrise add Imp", "A cue is round N"],
      ["when round 2 dmage ada 3", "Did you mean damage"],
      ["when round 2 damage adda 3", 'Nobody here is called "adda"'],
      ["when round 2 damage @target 3", "@target stands for nobody"],
      ["when round 2 damage ada 3 half", "go with save="],
      ["when round 2 add Dragon", 'The library has no "Dragon"'],
      ["when round 2 add Imp hp=lots", "whole number"],
      ["when round 2 attack ada", "Say who acts"],
      ["when round 1 note late", "already begun"],
      ["when round 2 undo", "not one step"],
      ["when round 2 load mill.yaml", "reads a file"],
      ["when round 2 save hag", "saves to the library"],
      ["when round 2 party", "reads other encounters"],
      ["when hag turn next", "for ever"],
      ['set hag abilities="Zap do=damage @target"', "damage needs"],
      ['give ada wand do="zap @target"', 'no command "zap"'],
    ])("is refused as it is written: %s", (line, cause) => {
      duel().refuses(line, cause);
    });
  });

  test.each([
    [
      "    cues:\n      - when @self turn heal @self 2\n      - when @self sad heal @self 2",
      "bad.yaml:5",
      "A cue is round N",
    ],
    ["    abilities:\n      - name: Zap\n        do: damage @targt 3", "bad.yaml:5", "Did you mean @target"],
    ["    items:\n      - name: horn\n        do: add Dragon", "bad.yaml:5", 'no "Dragon"'],
  ])("a bad line in a file is refused with its place (%#)", (rest, place, cause) => {
    ready().refuses(
      `load ${scratchFile("bad.yaml", `characters:\n  - name: Imp\n${rest}`)}`,
      new RegExp(`${place}.*${cause}`),
    );
  });

  test("a sheet's cue can add another from its own file, for each of its copies", () => {
    const file = "- {name: Slime, count: 2, hp: 4, cues: [when @self down add Blob]}\n- {name: Blob, hp: 1}";
    const fight = ready(`load ${scratchFile("slimes.yaml", file)}`, "remove blob", "kill slime*");
    expect(fight.order.filter((name) => name.startsWith("Blob"))).toHaveLength(2);
  });
});
