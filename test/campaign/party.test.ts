import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { createCampaign, findLog } from "../../src/app/campaigns";
import { openDemo } from "../../src/app/demo";
import { Encounter } from "../../src/app/encounter";
import { archiveLog, copyEncounter, createEncounter, importLog, renameLog, restoreLog } from "../../src/app/encounters";
import { opened } from "../../src/app/opening";
import { recoverEncounter } from "../../src/app/recovery";
import { Session } from "../../src/app/session";
import { verbsOf } from "../../src/app/verbs";
import { parseLine } from "../../src/language/request";
import { listCampaigns } from "../../src/storage/campaigns";
import { findEncounter } from "../../src/storage/catalog";
import { inHome } from "../../src/storage/home";
import { SYSTEMS } from "../../src/systems";
import { campName, encounter, encounterUnder, inCamp, inLog, member, names, party } from "../support/campaign";
import { fray } from "../support/program";
import { given, givenHairoru, scratchFile, Table } from "../support/table";

/** One is left unfinished with Ada whole; Two leaves her with 12 of 20. */
function twoFights() {
  encounter("One", "add Ada side=party hp=20 money=10", "add Bo side=party hp=9", "add Bandit", "start");
  encounter("Two", "party", "add Wolf", "start", "damage ada 8", "end");
}
const copy = (from: string, name: string, at?: number) => copyEncounter(new Encounter(findEncounter(from)), name, at);
const damage = (name: string, bytes = "garbage\n") => fs.appendFileSync(findEncounter(name), bytes);

test("the party comes in as it stands, less its dead", () => {
  const last = given(
    "load mill.yaml",
    "start ada=20",
    "attack archer by=ada roll=1 reload=1",
    "damage bram 16 con=2 injury=dex",
    "damage bram 1 con=19",
    "heal bram 4",
    "kill cleo",
    "end",
  );
  expect(given("party").state.combatants).toEqual([last.get("Ada"), last.get("Bram")]);
  expect(member("Cleo").status).toBe("dead");
});

test("Fable, EXP and supplies carry over", () => {
  givenHairoru("load rooftop.yaml", "start", "end", "craft 1 by=moss", "mend kite by=moss", "train moss rolls=6,6");
  expect(givenHairoru("party").get("Moss")).toMatchObject({ fable: 1, exp: 14, materials: 15, medpacks: [1] });
});

test.each<[string, () => unknown]>([
  ["a note in the unfinished fight", () => inLog("One", "note the bandit had a map")],
  ["a turn in the unfinished fight", () => inLog("One", "next")],
  ["archiving", () => archiveLog(findEncounter("Two"))],
  ["renaming", () => renameLog(findEncounter("Two"), "Second")],
  ["start and undo in a prepared fight", () => inLog("Prepared", "start", "undo")],
  ["recovering", () => [damage("Two"), recoverEncounter(findEncounter("Two"))]],
  ["a file's date", () => fs.utimesSync(findEncounter("One"), 4e9, 4e9)],
  ["losing the cache", () => fs.rmSync(inHome("cache"), { recursive: true })],
  ["a demo", () => openDemo(SYSTEMS[0]).close()],
  ["a fork", () => [copy("Two", "Fork", 3), inLog("Fork", "kill ada")]],
  ["importing it again", () => inLog(importLog(findEncounter("Two")).name, "heal ada 8")],
  ["a second file of it", () => fs.copyFileSync(findEncounter("Two"), inHome("encounters", "conflict.jsonl"))],
])("%s leaves Ada wounded", (_, meddle) => {
  encounter("One", "add Ada side=party hp=20", "add Bandit", "start");
  encounter("Prepared", "party", "add Wolf");
  encounter("Two", "party", "add Wolf", "start", "damage ada 8", "give ada rope", "end");
  meddle();
  expect(encounter("Three", "party").state.combatants).toMatchObject([
    { name: "Ada", health: 12, items: [{ count: 1 }] },
  ]);
});

test("a rest in an encounter with no fight counts, and undoing it moves her back", () => {
  twoFights();
  encounter("Inn", "party", "rest party");
  expect(member("Ada").health).toBe(20);
  inLog("Inn", "undo");
  expect(member("Ada").health).toBe(12);
  inLog("Two", "undo 2");
  expect(member("Ada").health).toBe(20);
});

test("she is one character under any name", () => {
  twoFights();
  encounter("Prepared", "party");
  inLog("Two", "rename ada Adeline");
  expect([names(), inLog("Prepared", "party").order]).toEqual([
    ["Adeline", "Bo"],
    ["Adeline", "Bo"],
  ]);
});

test("two groups that play one game keep their own characters", () => {
  twoFights();
  const first = campName();
  const sundays = createCampaign("Sundays", SYSTEMS[0]);
  inLog("Sundays", "add Zed hp=7");
  expect(encounter("Theirs", "party").order).toEqual(["Zed"]);
  inLog("Two", "heal ada 1");
  expect(encounter("Ours", "party").order).toEqual(["Ada", "Bo"]);
  createEncounter("Theirs too", SYSTEMS[0], { campaign: sundays });
  expect([inLog("Theirs too", "party").order, names(first)]).toEqual([["Zed"], ["Ada", "Bo"]]);
});

describe("a late change", () => {
  test("carries money, items, injuries and scars, says so, and leaves health", () => {
    twoFights();
    inLog("Two", "give ada 5 money");
    const late = inLog(
      "One",
      "give ada money from=bandit",
      "give ada sword from=bandit",
      "damage ada 21 con=19",
      "injure ada dex",
    );
    expect(late.notices).toContain('Ada has been played in "Two" since. Carried to the present: money 15 → 19.');
    expect(late.notices).toContain("health and conditions here are not carried");
    expect(member("Ada")).toMatchObject({
      health: 12,
      money: 19,
      items: [{ name: "sword" }],
      scars: ["a scar"],
      injuries: [{ stat: "dex" }],
    });
    inLog("One", "undo 4");
    expect(member("Ada")).toMatchObject({ health: 12, money: 15, items: [], scars: [], injuries: [] });
  });

  test("carries a death, which later play does not lose", () => {
    twoFights();
    inLog("One", "kill ada");
    inLog("Two", "damage ada 1");
    expect(member("Ada").status).toBe("dead");
    inLog("One", "undo");
    expect(member("Ada")).toMatchObject({ status: "up", health: 11 });
  });

  test("leaves health alone even when the later wound has healed", () => {
    twoFights();
    inLog("Two", "rest party");
    inLog("One", "damage ada 3");
    expect(member("Ada").health).toBe(20);
  });

  test("can be an amendment of what she was brought with", () => {
    encounter("One", "add Ada side=party hp=20", "give ada 10 money", "start", "end");
    encounter("Two", "party", "start", "damage ada 8", "drop ada 4 money");
    expect(inLog("One", 'amend 2 give ada "30 money"').notices).toContain("money 6 → 26");
    expect(member("Ada")).toMatchObject({ health: 12, money: 26 });
  });

  test("reaches a fight that is in play, whose wounds go on counting", () => {
    twoFights();
    encounter("Three", "party", "add Wolf", "start");
    inLog("One", "give ada sword from=bandit");
    const three = inLog("Three", "attack wolf by=ada with=sword roll=1 force", "damage ada 2");
    expect([three.get("Ada").items, member("Ada").items, member("Ada").health]).toEqual([
      [{ name: "sword", count: 1 }],
      [{ name: "sword", count: 1 }],
      10,
    ]);
  });

  test("is shown on screen before it is made", () => {
    twoFights();
    const { encounter: one } = new Table("", "", findEncounter("One"));
    const session = new Session(one);
    session.begin(parseLine(verbsOf(one.system), "give ada rope"));
    expect(session.pending).toMatchObject({ ask: "review", changes: [expect.stringContaining("gains rope")] });
    expect(member("Ada").items).toEqual([]);
    session.answer();
    expect(member("Ada").items).toHaveLength(1);
  });

  test("adds up EXP, and passes each milestone once", () => {
    encounterUnder("hairoru", "One", "add Kite side=party exp=7", "start", "end");
    encounterUnder("hairoru", "Two", "party", "start", "damage kite 1", "end", "train kite rolls=2,2");
    inLog("One", "train kite rolls=2,2");
    expect(member("Kite")).toMatchObject({ exp: 11, level: 2, stats: { str: 0 } });
    inCamp("train kite rolls=1,1 stats=str");
    expect(member("Kite")).toMatchObject({ exp: 11, stats: { str: 1 }, picks: [{ exp: 10 }] });
    inLog("One", "train kite rolls=2,2 stats=str");
    expect(member("Kite")).toMatchObject({ exp: 13, level: 2, stats: { str: 1 }, picks: [{ exp: 10 }] });
  });

  test("gives one point for a milestone that was passed in two places, whichever stat each chose", () => {
    encounterUnder("hairoru", "One", "add Kite side=party exp=9", "start", "end");
    encounterUnder("hairoru", "Two", "party", "start", "damage kite 1", "end", "train kite rolls=2,2 stats=str");
    inLog("One", "train kite rolls=2,2 stats=wis", "set kite dex=2");
    expect(member("Kite")).toMatchObject({ exp: 13, stats: { str: 1, dex: 2, wis: 0 } });
  });

  test("keeps a milestone's point where the other place only set the EXP", () => {
    encounterUnder("hairoru", "One", "add Kite side=party exp=9", "start", "end");
    encounterUnder("hairoru", "Two", "party", "start", "damage kite 1", "end", "set kite exp=12");
    inLog("One", "train kite rolls=2,2 stats=dex");
    expect(member("Kite").stats.dex).toBe(1);
  });
});

test("a campaign is archived after its encounters, and comes back whole with any of them", () => {
  twoFights();
  inCamp("give ada rope");
  renameLog(findLog(campName()), "Tuesday");
  const camp = "Tuesday";
  expect(() => archiveLog(findLog(camp))).toThrow("Archive its 2 encounters first");
  for (const name of ["One", "Two", camp]) archiveLog(findLog(name));
  expect(listCampaigns()).toEqual([]);
  const archived = JSON.parse(fray(["list", "--archived", "--json"]).stdout);
  expect(archived.map(({ campaign }) => campaign)).toEqual([camp, camp, camp]);
  archiveLog(importLog(findEncounter("Two", "archive"), "Again").file);
  archiveLog(findLog(camp));
  restoreLog(findEncounter("One", "archive"));
  expect(listCampaigns().map(({ name }) => name)).toEqual([camp]);
  expect(member("Ada")).toMatchObject({ health: 12, items: [{ name: "rope" }] });
});

test.each([
  ["set ada str=5", { stats: { str: 5 } }],
  ["set ada str=14 hp=30", { stats: { str: 14 }, maxHealth: 30 }],
])("the same correction in two places, %s, is made once", (line, sheet) => {
  twoFights();
  inCamp(line);
  inLog("One", line);
  expect(member("Ada")).toMatchObject(sheet);
});

test("a late gift of what has since been spent is refused", () => {
  twoFights();
  inCamp("drop ada 8 money");
  expect(() => inLog("One", "give bo money from=ada")).toThrow("no longer has all of that");
});

test("what reaches the party after the GM has chosen a sheet is not replaced with it", () => {
  twoFights();
  encounter("Three", "party One", "start");
  inLog("Two", "give ada 100 money");
  inLog("Three", "damage ada 1");
  expect(member("Ada")).toMatchObject({ health: 19, money: 110 });
});

test("a fight in play sees a rest in camp, and its wounds go on counting", () => {
  twoFights();
  encounter("Three", "party", "start", "damage ada 2");
  inCamp("rest party");
  expect([inLog("Three", "damage ada 5", "end").get("Ada").health, member("Ada").health]).toEqual([15, 15]);
});

test("an amendment of the steps that a copy came with counts", () => {
  twoFights();
  encounter("Prepared", "party", "add Wolf");
  copy("Prepared", "Tonight");
  expect(inLog("Tonight", 'insert 2 give ada "5 money"', "start").get("Ada").money).toBe(15);
  expect(member("Ada").money).toBe(15);
});

test("on screen, a prepared fight shows the party that it would start with", () => {
  twoFights();
  encounter("Prepared", "party", "add Wolf");
  inCamp("rest party");
  expect(opened(findEncounter("Prepared"), true).fight.combatants[0].health).toBe(20);
});

describe("start", () => {
  const prepared = (...lines: string[]) => {
    encounter("One", "add Ada side=party hp=20", "start", "end");
    encounter("Prepared", ...lines);
    encounter("Two", "party", "start", "damage ada 8", "end");
  };

  test("brings up to date whom party brought, even when it is amended", () => {
    prepared("party");
    expect(inLog("Prepared", "start ada=1").get("Ada").health).toBe(12);
    expect(inLog("Prepared", "amend 2 start ada=20").get("Ada").health).toBe(12);
  });

  test("asks about one who has changed in both places", () => {
    prepared("party", "give ada rope");
    expect(() => inLog("Prepared", "start")).toThrow("Give sheet=party or here");
    expect(inLog("Prepared", "start sheet=party").get("Ada")).toMatchObject({ health: 12, items: [{ name: "rope" }] });
    inLog("Prepared", "undo", "start ada.sheet=here", "damage ada 1");
    expect(member("Ada").health).toBe(19);
  });

  test.each(["party One", "add Ada side=party hp=20"])(
    "leaves one who came by %s, who counts once she is changed",
    (line) => {
      prepared(line);
      expect([inLog("Prepared", "start").get("Ada").health, member("Ada").health]).toEqual([20, 12]);
      inLog("Prepared", "damage ada 1");
      expect(party()).toMatchObject([{ name: "Ada", health: 19 }]);
    },
  );
});

test("two sheets of one name stay apart", () => {
  encounter("One", "add Ada side=party hp=20", "start");
  expect(encounter("Two", "add Ada side=party hp=30").notices).toContain("The party already has Ada");
  inLog("Two", "start", "damage ada 1");
  inLog("One", "give ada rope", "injure ada dex");
  expect(inLog("Two", "note on").get("Ada")).toMatchObject({ items: [], injuries: [] });
  expect(party()).toMatchObject([{ health: 29 }]);
});

test("a copy of a prepared encounter is real play, and counts its preparation once", () => {
  encounter("One", "add Ada side=party hp=20");
  encounter("Prepared", "party", "give ada 5 money", "add Wolf");
  copy("Prepared", "Tonight");
  inLog("Tonight", "start", "damage ada 3");
  expect(member("Ada")).toMatchObject({ health: 17, money: 5 });
});

test("a fork moves nobody until party names it", () => {
  twoFights();
  copy("Two", "Fork", 3);
  expect(inLog("Fork", "damage ada 15").notices).toContain("This fork moves nobody");
  expect(member("Ada").health).toBe(12);
  encounter("Three", "party Fork");
  expect(party()).toMatchObject([{ name: "Ada", health: 5 }, { name: "Bo" }]);
});

test("a log that is deleted takes nothing from those that came after it", () => {
  twoFights();
  inLog("Two", "give ada rope");
  encounter("Three", "party", "start", "damage ada 1");
  for (const name of ["One", "Two"]) {
    fs.rmSync(findEncounter(name));
    expect(party()).toMatchObject([{ name: "Ada", health: 11, items: [{ name: "rope" }] }, { name: "Bo" }]);
  }
});

test("a damaged log that holds the present is named, and never passed over", () => {
  twoFights();
  damage("Two");
  expect(() => encounter("Three", "party")).toThrow('The party was last played in "Two"');
});

test("one whose header is lost goes back to its own campaign", () => {
  twoFights();
  const file = findEncounter("Two");
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(/^.*/, "lost"));
  recoverEncounter(file);
  expect(member("Ada").health).toBe(12);
});

describe("who belongs", () => {
  test("one who sits out a fight stays, and one who is removed in camp leaves", () => {
    twoFights();
    encounter("Three", "party", "remove bo", "add Typo side=party", "remove typo");
    expect(names()).toEqual(["Ada", "Bo"]);
    inCamp("remove bo");
    expect(names()).toEqual(["Ada"]);
    inCamp("undo");
    expect(names()).toEqual(["Ada", "Bo"]);
  });

  test("one who has retired sits out a fight that was prepared with them", () => {
    twoFights();
    encounter("Prepared", "party");
    inCamp("remove bo");
    expect([inLog("Prepared", "start").get("Bo").status, names()]).toEqual(["away", ["Ada"]]);
  });

  test("one who has fought stays, even when removed where they were made", () => {
    encounter("One", "add Ada side=party", "start", "end", "remove ada");
    expect(names()).toEqual(["Ada"]);
  });

  test("an ally joins when their fight begins, and goes when removed from one", () => {
    twoFights();
    encounter("Gate", "party", "add Cy side=party", "add Watchman side=ally", "remove cy");
    expect(names()).toEqual(["Ada", "Bo"]);
    inLog("Gate", "start", "end", "add Ogre side=ally");
    expect(names()).toEqual(["Ada", "Bo", "Watchman"]);
    inLog("Gate", "remove watchman");
    expect(names()).toEqual(["Ada", "Bo"]);
  });
});

describe("the camp", () => {
  test("is the party as it stands, and one undo takes back one step there", () => {
    twoFights();
    expect(inCamp("rest party").get("Ada").health).toBe(20);
    encounter("Three", "party", "start", "damage bo 2");
    expect(inCamp("give bo rope", "undo").state.combatants).toMatchObject([{ health: 20 }, { health: 7, items: [] }]);
    expect(inCamp("undo").get("Ada").health).toBe(12);
    inCamp("redo");
    inLog("Three", "damage ada 1");
    expect(inCamp("undo").notices).toContain("health and conditions here are not carried");
  });

  test("has no fights and no enemies, and its house rules hold for new encounters", () => {
    createCampaign("Ours", SYSTEMS[0]);
    expect(inCamp("load mill.yaml").notices).toContain("a camp has no enemies");
    inCamp(`load ${scratchFile("more.csv", "name,hp\nDee,9")}`, "rule skill-bonus=1");
    expect(names()).toEqual(["Ada", "Bram", "Cleo", "Dee"]);
    expect(() => inCamp("start")).toThrow("A fight needs an encounter");
    expect(() => inCamp("add Wolf side=enemy")).toThrow("no enemies");
    expect(encounter("One", "party").state.houseRules["skill-bonus"]).toBe("1");
  });

  test("keeps up with another program while it is open", () => {
    twoFights();
    const { encounter: camp } = new Table("", "", inCamp("note here").encounter.file);
    const session = new Session(camp);
    inLog("Two", "damage ada 2");
    session.begin(parseLine(verbsOf(camp.system), "heal ada 1"));
    expect(member("Ada").health).toBe(11);
  });
});
