import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium, PHONE, TELEVISION, visit } from "../support/browser";
import { combatant, prepare, start, stateOf } from "../support/journey";
import { afterAPause, LINK } from "../support/phone";

let browser: Awaited<ReturnType<typeof launchChromium>>;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** With FRAY_PICTURES naming a folder, there is a picture of each of these moments to look at. */
async function picture(page, name: string) {
  if (process.env.FRAY_PICTURES) await page.screenshot({ path: path.join(process.env.FRAY_PICTURES, `${name}.png`) });
}

async function table(name: string, players: string[]) {
  const gm = await start(["open", name, "--share", "--host", "127.0.0.1"]).sees(LINK);
  const [link] = LINK.exec(gm.screen);
  const phones = [];
  for (const [place, player] of players.entries()) {
    const phone = await visit(browser, link, { ...PHONE, colorScheme: place ? "light" : "dark" });
    await phone.sees("Who are you playing?");
    await picture(phone, `${name}-seats`);
    await phone.tapOn(player);
    await gm.sees(`A phone asks to play ${player}`);
    gm.press("y");
    await phone.sees(`${player}'s sheet`);
    phones.push(phone);
  }
  await gm.press("q").sees("Turn order");
  const television = await visit(browser, link, { ...TELEVISION, colorScheme: "dark" });
  return { gm, phones, television };
}

test("two phones play a Habeltop fight", async () => {
  const setUp = [
    "load fixtures/fights/mill.yaml",
    "remove cleo,ban2,archer",
    "add Rat x6 hp=3",
    'set ban1 alias="<b>Masked</b> Man"',
  ];
  prepare("Mill", [...setUp, "say The wheel groans, and stops.", "start ada=20 bram=20"].join("\n"));
  const { gm, phones, television } = await table("Mill", ["Ada", "Bram"]);
  const [ada, bram] = phones;

  await ada.sees("You are up, Ada");
  await picture(ada, "Mill-up");
  await ada.tapOn("Attack: crossbow");
  await picture(ada, "Mill-targets");
  await ada.tapOn("<b>Masked</b> Man");
  await ada.sees("Throw d20");
  await picture(ada, "Mill-roll");
  await ada.throws(15);
  await ada.sees("You hit <b>Masked</b> Man!");
  await picture(ada, "Mill-damage");
  await ada.throws(5);
  await ada.sees("Reload die");
  await ada.throws(1);
  await television.sees("crossbow EMPTY");
  await ada.tapOn("End my turn");

  await bram.sees("You are up, Bram");
  await bram.reload();
  await bram.tapOn("Attack: maul");
  await bram.tapOn("Rat 1");
  await bram.throws(20);
  await bram.sees("Damage to");
  await bram.tapOn("Roll for me");
  await television.sees("Bram hit Rat 1, downing them.");
  await bram.tapOn("End my turn");

  await gm.sees("▸ Bandit 1's turn");
  await afterAPause();
  await gm.press("Space").sees("▸ Rat ×5's turn");
  gm.command("attack ada,bram by=rats damage=4");
  await ada.sees("How does Ada defend?");
  await picture(ada, "Mill-choice");
  await ada.tapOn("dodge");
  await ada.sees("Make 3 rolls");
  await ada.throws(20, 1, 20);
  await bram.tapOn("dodge");
  await bram.sees("Make 2 rolls");
  await picture(bram, "Mill-dice");
  await bram.throws(20, 20);
  await television.sees("Ada was hit once for 3. Bram was not hit.");
  await picture(television, "Mill-television");
  expect([combatant("Mill", "Bandit 1").health, combatant("Mill", "Ada").health]).toEqual([4, 10]);

  await afterAPause();
  gm.press("u");
  await television.getByText("Ada was hit once").waitFor({ state: "detached" });
  expect(await television.locator("body").innerText()).not.toContain("Bandit");
  expect([...ada.faults, ...bram.faults, ...television.faults]).toEqual([]);
});

test("two phones play a Hairōru fight, and one that loses its connection is back in its seat", async () => {
  prepare(
    "Roof",
    "load fixtures/fights/rooftop.yaml\nset brute hp=15 reacts=no\nstart kite=10 moss=14 brute=5",
    "hairoru",
  );
  const { gm, phones, television } = await table("Roof", ["Kite", "Moss"]);
  const [kite, moss] = phones;

  await kite.sees("You are up, Kite");
  await picture(kite, "Roof-up");
  await kite.tapOn("Attack: Jab");
  await kite.tapOn("Brute");
  await kite.throws(15);
  await kite.sees("Damage of");
  await kite.throws(4);
  await television.sees("Kite hit Brute with Jab");
  await kite.tapOn("End my turn");
  await moss.tapOn("Patience");
  await television.sees("banked 2");
  await moss.tapOn("End my turn");

  await gm.sees("▸ Brute's turn");
  await afterAPause();
  await kite.context().setOffline(true);
  await kite.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await kite.sees("Reconnecting");
  await gm.command("attack kite with=punch roll=12").sees("Does Kite react");
  await kite.context().setOffline(false);
  await kite.tapOn("block");
  await kite.sees("tries to block");
  await kite.throws(19);
  await kite.sees("riposte");
  await kite.throws(6);
  await kite.tapOn("detain");
  await television.sees("Brute was detained.");
  await picture(television, "Roof-television");
  await picture(moss, "Roof-waiting");

  await afterAPause();
  gm.press("e");
  await television.sees("The fight is over");
  expect([stateOf("Roof").phase, combatant("Roof", "Kite").fable]).toEqual(["ended", 3]);
  expect([...kite.faults, ...moss.faults, ...television.faults]).toEqual([]);
});
