import net from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { combatant, prepare, start, stateOf } from "../support/journey";
import { afterAPause, LINK, Phone } from "../support/phone";
import { asked } from "../support/sharing";

const FIGHT = "add Ada side=party hp=20 weapon=small-melee\nadd Wolf hp=30\nstart ada=20";

async function withAdaSeated() {
  prepare("Wood", FIGHT);
  const gm = await start(["open", "Wood", "--share", "--host", "127.0.0.1"], { size: [80, 24] }).sees(LINK);
  const ada = await new Phone(LINK.exec(gm.screen)[0]).open();
  onTestFinished(() => ada.close());
  await gm.press("q").sees("Turn order");
  await ada.send({ do: "sit", name: "Ada" });
  await gm.sees("A phone asks to play Ada");
  await gm.press("$").sees("A phone asks", false);
  gm.inputs = 0;
  return { gm, ada };
}

test("nothing is shared until a key asks, the title says when it is, and one key stops it", async () => {
  prepare("Wood", FIGHT);
  const gm = await start(["open", "Wood", "--host", "127.0.0.1"], { size: [80, 24] }).sees("Ada's turn");
  expect(gm.screen).not.toContain("SHARING");
  await gm.press("&").sees(LINK);
  const [link] = LINK.exec(gm.screen);
  expect([gm.lines[0], gm.screen, (await fetch(link)).status]).toEqual([
    expect.stringContaining("● SHARING"),
    expect.stringContaining("█▀▀▀▀▀█"),
    200,
  ]);
  await gm.press("x").sees("SHARING", false);
  await expect(fetch(link)).rejects.toThrow();
});

test("a player's attack and dodge take none of the GM's inputs", async () => {
  const { gm, ada } = await withAdaSeated();
  await ada.act("Attack: small-melee", ["Wolf"]);
  await gm.sees("% answers for Ada's phone");
  await (await asked(ada, "Ada attacks")).answer("20");
  await (await asked(ada, "Damage")).answer("4");
  await ada.act("End my turn");
  await gm.sees("▸ Wolf's turn");
  await afterAPause();
  expect([gm.inputs, combatant("Wood", "Wolf").health]).toEqual([0, 26]);
  await gm.press("a A").sees("Waiting for Ada's phone");
  await (await asked(ada, "defend")).answer("dodge");
  await (await asked(ada, "dodges")).answer("20");
  await gm.sees("Wolf attacks Ada: dodged");
  expect(gm.inputs).toBe(2);
});

test("a phone never disturbs what the GM is typing", async () => {
  const { gm, ada } = await withAdaSeated();
  await gm.type(":note the wolf is").sees("note the wolf is");
  await ada.act("Attack: small-melee", ["Wolf"]);
  gm.type(" very");
  await (await asked(ada, "Ada attacks")).answer("1");
  await gm.sees("Ada misses Wolf");
  expect(await ada.act("End my turn")).toContain("in the middle of something");
  await gm.type(" hungry\r").sees("Note: the wolf is very hungry");

  await gm.press("B 1").sees("1 damage to Wolf");
  expect(await ada.act("End my turn")).toContain("in the middle of something");
  await gm.press("2 Enter").sees("30 → 18");

  await gm.command("attack ada by=wolf defend=dodge").type("2").sees("d20: 2");
  expect(await (await asked(ada, "dodges")).answer("3")).toBe("The GM is answering this one.");
  await gm.press("0 Enter").sees("Wolf attacks Ada: dodged");
});

test("the GM can answer for a player, and free their seat", async () => {
  const { gm, ada } = await withAdaSeated();
  await ada.act("Attack: small-melee", ["Wolf"]);
  await gm.sees("% answers");
  await gm.press("% 1 Enter").sees("Ada misses Wolf");
  await gm.press("&").sees("1 Ada is here");
  await gm.press("1").sees("Ada is here", false);
  expect([await ada.act("End my turn"), stateOf("Wood").turn]).toEqual(["You have no character here.", "Ada"]);
});

test("a port in use is a line in the shell", async () => {
  prepare("Wood", FIGHT);
  const server = net.createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const { port } = server.address();
  const gm = start(["open", "Wood", "--share", "--host", "127.0.0.1", "--port", `${port}`]);
  await gm.sees(`fray: Port ${port} is in use`);
  expect((await gm.exited).exitCode).toBe(1);
});
