import { expect, test, vi } from "vitest";
import { findLog } from "../../src/app/campaigns";
import { Session } from "../../src/app/session";
import { campName, encounter } from "../support/campaign";
import { asked, shared } from "../support/sharing";
import { given, givenHairoru, Table } from "../support/table";

const ambush = (...more: string[]) =>
  given(
    "add Ada side=party hp=20 weapon=small-melee",
    "add Bo side=party hp=20",
    "add Vampire hp=30 alias=Stranger weapon=small-melee",
    ...more,
    "start ada=20 bo=1",
  );

test("a player attacks and passes the turn, as ordinary steps that the GM can undo", async () => {
  const fight = ambush();
  const { seat, gm } = await shared(fight);
  const ada = await seat("Ada");
  expect(await ada.act("Attack: small-melee", ["Stranger"])).toBeUndefined();
  await (await asked(ada, "Ada attacks Stranger")).answer("15");
  await (await asked(ada, "Damage to Stranger")).answer("4");
  expect(await ada.act("Attack: small-melee", ["Stranger"])).toContain("already acted");
  await ada.act("End my turn");
  expect([fight.get("Vampire").health, fight.state.turn]).toEqual([26, "Vampire"]);
  gm("undo 2");
  expect(fight.get("Vampire").health).toBe(30);
  expect(ada.heard).not.toContain("Vampire");
});

test("the first answer counts, and a late one is told so", async () => {
  const fight = ambush();
  const { seat, gm, session } = await shared(fight);
  const ada = await seat("Ada");
  gm("attack ada by=vampire");
  const defence = await asked(ada, "How does Ada defend?");
  session.answer("dodge");
  expect(await defence.answer("retaliate")).toContain("Too late");
  await (await asked(ada, "Ada dodges Stranger")).answer("20");
  expect(fight.told).toContain("dodged");
});

test("against a group, each phone chooses and rolls for its own character alone", async () => {
  const fight = ambush("add Rat x4 hp=3 weapon=small-melee");
  const { seat, gm } = await shared(fight);
  const [ada, bo] = [await seat("Ada"), await seat("Bo")];
  gm("attack ada,bo by=rats damage=1,2");
  await (await asked(ada, "How does Ada defend?")).answer("dodge");
  const dodges = await asked(ada, "Ada dodges");
  expect([dodges.count, await dodges.answer("2")]).toEqual([2, "Give 2 rolls, not 1."]);
  await dodges.answer("2", "20");
  await (await asked(bo, "How does Bo defend?")).answer("dodge");
  await (await asked(bo, "Bo dodges")).answer("20", "2");
  expect([fight.get("Ada").health, fight.get("Bo").health]).toEqual([19, 18]);
});

test("in Hairōru a player's attack needs nothing of the GM, and the victor's choice is theirs", async () => {
  const fight = givenHairoru("add Kite side=party", "add Thug hp=2 reacts=no", "start kite=20 thug=1");
  const kite = await (await shared(fight)).seat("Kite");
  await kite.act("Attack: Strike", ["Thug"]);
  await (await asked(kite, "Kite attacks Thug")).answer("15");
  await (await asked(kite, "Damage")).answer("4");
  await (await asked(kite, "What does Kite do?")).answer("detain");
  await vi.waitFor(() => expect(kite.state.table.rows[1].state).toBe("detained"));
  expect(fight.get("Kite").fable).toBe(1);
});

test("a seat acts only for its character, on its turn, with what it is offered", async () => {
  const fight = ambush("add Lurker hp=5 hidden=yes");
  const { seat, phone, gm, session } = await shared(fight);
  const [ada, bo, stranger] = [await seat("Ada"), await seat("Bo"), await phone()];
  const { step } = fight.state;
  expect(await stranger.act("End my turn")).toContain("no character");
  expect(await stranger.send({ do: "sit", name: "Stranger" })).toContain("not one of the party");
  expect(await bo.act("End my turn")).toContain("not your turn");
  for (const offer of ["kill", "Kill", "undo", "Attack: small-melee force"])
    expect(await ada.act(offer, ["Stranger"])).toContain("not on offer");
  for (const target of ["Lurker", "Vampire", "Bo", "enemies", "Stranger force"])
    expect(await ada.act("Attack: small-melee", [target])).toContain("Pick one of those");
  expect(await ada.act("Move", [], "500")).toContain("can move 40 more feet");
  expect((await ada.post('{"do":"act","offer":"Move","targets":[],"typed":"500","force":true}')).status).toBe(400);

  gm("attack ada by=vampire defend=dodge");
  const dodge = await asked(ada, "Ada dodges");
  expect(await bo.send({ do: "answer", question: dodge.id, typed: ["1"] })).toContain("Too late");
  expect(await dodge.answer("12 adv bonus:9")).toContain("can show 1 to 20");
  expect(await ada.send({ do: "withdraw", question: dodge.id })).toContain("too late to take that back");
  expect(await ada.act("End my turn")).toContain("in the middle of something");
  expect([fight.state.step, session.pending.name]).toEqual([step, "roll"]);
});

test("a secret ruling's roll and a cue are the GM's to answer, even in a player's action", async () => {
  const fight = ambush("condition bo Curse damage=1d4", "when bo turn note Curse");
  const { seat, gm, session } = await shared(fight);
  const bo = await seat("Bo");
  gm("next");
  gm("next");
  expect(session.pending.label).toBe("Bo's Curse");
  session.answer("2");
  expect(session.pending.name).toBe("cue");
  session.answer();
  await vi.waitFor(() => expect(bo.state.seat.up).toBe(true));
  expect(bo.heard).not.toMatch(/Curse|"question"/);
});

test("a seat outlasts a reload and an encounter, until the GM frees it", async () => {
  const first = ambush().when("end");
  const { seat, phone, sharing, seats } = await shared(first);
  const before = await seat("Ada");
  before.close();
  const ada = await phone(before.token);
  expect(ada.state.seat.name).toBe("Ada");
  const second = given("party", "rename ada Adela", "add Ogre");
  sharing.follow(new Session(second.encounter));
  await vi.waitFor(() => expect(ada.state.seat.name).toBe("Adela"));
  expect(JSON.stringify(ada.state)).not.toMatch(/Ogre|Test 2/);
  seats.release(ada.token);
  await vi.waitFor(() => expect(ada.state.seat).toBeUndefined());
});

test("a player keeps their dice while the GM does something else, unless it changes what is asked", async () => {
  const fight = ambush();
  const { seat, gm, session } = await shared(fight);
  const ada = await seat("Ada");
  await ada.act("Attack: small-melee", ["Stranger"]);
  await (await asked(ada, "Ada attacks")).answer("19");
  gm("damage vampire");
  await vi.waitFor(() => expect(ada.state.seat.waiting).toBe(true));
  session.stepBack();
  gm("say The floor creaks");
  await vi.waitFor(() => expect(JSON.stringify(ada.state.table.story)).toContain("creaks"));
  const damage = await asked(ada, "Damage to");
  expect([damage.withdrawable, await damage.answer("3"), fight.get("Vampire").health]).toEqual([false, undefined, 27]);

  gm("undo");
  await ada.act("Attack: small-melee", ["Stranger"]);
  gm("kill vampire");
  expect([session.pending, session.state.outcome.notices]).toEqual([undefined, ["Ada's action was dropped."]]);
});

test("a player throws a potion's dice, but not those of whatever else an item does", async () => {
  const fight = ambush(
    "set ada actions=2 health=5",
    'give ada potion do="heal @target 1d4"',
    'give ada lamp do="add Efreet hp=8d10 hidden=yes"',
  );
  const { seat, session } = await shared(fight);
  const ada = await seat("Ada");
  await ada.act("Use: potion", ["Ada"]);
  await (await asked(ada, "")).answer("3");
  await ada.act("Use: lamp");
  await vi.waitFor(() => expect(ada.state.seat.waiting).toBe(true));
  expect([fight.get("Ada").health, session.pending.label, ada.heard.match(/Efreet|8d10/)]).toEqual([
    8,
    "Efreet's health",
    null,
  ]);
});

test("a refusal does not tell what a secret condition does, and a player's own words are heard", async () => {
  const ada = await (await shared(ambush("condition ada hex speed=-10"))).seat("Ada");
  expect(await ada.act("Move", [], "40")).toBe("That cannot be done. Ask the GM.");
  await ada.act("Act", [], "I kick the door");
  await vi.waitFor(() => expect(ada.heard).toContain("Ada: I kick the door."));
});

test("a phone is told of its hit, and whose ability it saves against if that one is in view", async () => {
  const blast = 'abilities="Glare do=damage @target 3 save=wis free=yes"';
  const { seat, gm, session } = await shared(
    ambush(`add Hag hp=9 alias=Crone ${blast}`, `add Pit side=hazard ${blast}`),
  );
  const ada = await seat("Ada");
  await ada.act("Attack: small-melee", ["Stranger"]);
  await (await asked(ada, "Ada attacks")).answer("15");
  expect((await asked(ada, "Damage to")).lately).toEqual(["You hit Stranger!"]);
  session.answer("1");
  gm("use glare ada by=hag");
  expect((await asked(ada, "Ada saves")).against).toBe("Crone");
  session.answer("20");
  await vi.waitFor(() => expect(ada.state.seat.question).toBeUndefined());
  gm("use glare ada by=pit");
  session.answer("no");
  expect((await asked(ada, "Ada saves")).against).toBeUndefined();
});

test("a phone throws all six dice of a new level at once", async () => {
  const fight = given("add Ada side=party");
  const { seat, gm } = await shared(fight);
  const ada = await seat("Ada");
  gm("levelup ada");
  await (await asked(ada, "Ada's STR, DEX, CON, INT, WIS and CHA")).answer("11", "10", "1", "20", "2", "3");
  expect(fight.get("Ada").stats).toEqual({ str: 11, dex: 10, con: 10, int: 11, wis: 10, cha: 10 });
});

test("in a swarm's attack, one with a phone is not answered for with those who have none", async () => {
  const fight = ambush("add Cy side=party hp=20", "add Rat x3 hp=3 weapon=small-melee");
  const { seat, gm, session } = await shared(fight);
  const bo = await seat("Bo");
  gm("attack ada,bo,cy by=rats damage=1,1,1");
  expect(session.pending).toMatchObject({ label: "How does Ada defend?", alsoFor: ["Cy"] });
  session.answer("dodge");
  expect(session.pending.group).toHaveLength(2);
  session.answer(["20", "20"]);
  await (await asked(bo, "How does Bo defend?")).answer("dodge");
  await (await asked(bo, "Bo dodges")).answer("1");
  expect(["Ada", "Bo", "Cy"].map((name) => fight.get(name).health)).toEqual([20, 19, 20]);
});

test("a phone that is asked in the middle of a step hears what it has done so far", async () => {
  const { seat, gm } = await shared(ambush("damage ada 19"));
  const ada = await seat("Ada");
  gm("attack ada by=vampire defend=dodge roll=1 damage=4");
  expect((await asked(ada, "against injury")).lately).toEqual([
    "Stranger hit Ada for 4, downing them.",
    "You are at 0 of 20.",
  ]);
});

test("one potion heals one", async () => {
  const fight = ambush('give ada potion count=2 do="heal @target 3"');
  const ada = await (await shared(fight)).seat("Ada");
  expect(await ada.act("Use: potion", ["Ada", "Bo"])).toContain("Pick one");
  fight.refuses("use potion ada,bo", "One potion heals one");
});

test("a player who ends their turn sees it pass, though a hidden one is next", async () => {
  const fight = ambush("remove vampire", "add Lurker hp=5 hidden=yes");
  const { seat } = await shared(fight);
  const [ada, bo] = [await seat("Ada"), await seat("Bo")];
  await ada.act("End my turn");
  await vi.waitFor(() => expect(bo.state.seat).toMatchObject({ up: true, waiting: true, offers: [] }));
  expect([fight.state.turn, ada.state.table.turn, ada.state.seat.up]).toEqual(["Lurker", "Bo", false]);
});

test("in camp, a phone hears what came of its rolls", async () => {
  encounter("One", "add Ada side=party");
  const { seat, gm } = await shared(new Table("", "", findLog(campName())));
  const ada = await seat("Ada");
  gm("levelup ada str=20 dex=1 con=1 int=1 wis=1 cha=1");
  await vi.waitFor(() => expect(ada.heard).toContain("Ada reached level 2, and gained in STR."));
});

test("a sheet does not tell that the GM has passed the turn to a hidden one", async () => {
  const fight = givenHairoru("add Kite side=party", "add Shade hp=9 hidden=yes", "start kite=20 shade=1");
  const { seat, gm } = await shared(fight);
  const kite = await seat("Kite");
  const { sheet } = kite.state.seat;
  gm("next");
  await vi.waitFor(() => expect(kite.state.seat).toMatchObject({ up: true, waiting: true, sheet }));
});

test("phones roll for the order at the same time, and each die is its own thrower's", async () => {
  const fight = givenHairoru("add Kite side=party", "add Moss side=party", "add Wren side=party", "add Thug hp=9");
  const { seat, gm, session } = await shared(fight);
  const [moss, wren] = [await seat("Moss"), await seat("Wren")];
  gm("start thug=1");
  const [hers, his] = [await asked(wren, "Initiative for Wren"), await asked(moss, "Initiative for Moss")];
  expect(await hers.answer("21")).toContain("1 to 20");
  expect([await hers.answer("19"), await hers.answer("20")]).toEqual([undefined, expect.stringContaining("Too late")]);
  session.answer("10");
  expect(await his.answer("5")).toBeUndefined();
  expect(fight.order).toEqual(["Wren", "Kite", "Moss", "Thug"]);
});

test("a roll is not offered ahead if it would come only of how another turns out", async () => {
  const fight = ambush("when ada down damage bo 1 save=dex");
  const { seat, gm, session } = await shared(fight);
  const [ada, bo] = [await seat("Ada"), await seat("Bo")];
  gm("damage ada 20 save=dex");
  await asked(ada, "Ada saves");
  expect([bo.state.seat.question, session.aheadFor(fight.encounter.fight.combatants.at(-1).id)]).toEqual([
    undefined,
    undefined,
  ]);
  gm("damage ada,bo 4 save=dex");
  await (await asked(bo, "Bo saves")).answer("1");
  await (await asked(ada, "Ada saves")).answer("20");
  expect([fight.get("Ada").health, fight.get("Bo").health]).toEqual([20, 16]);
});

test("a slip in a later roll of the GM's command does not reach the phones", async () => {
  const { seat, gm, session } = await shared(given("add Ada side=party", "add Bo side=party", "add Cy side=party"));
  const [ada] = [await seat("Ada"), await seat("Bo")];
  gm("start cy=99");
  await asked(ada, "Ada checks WIS");
  session.answer("1");
  expect(session.answer("1").reason).toContain("cannot show 99");
});
