import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { snapshot } from "../src/app/snapshot";
import { GAMES, movesOf, started, tryMove, withEveryMoveMade } from "./support/random-play";

/** The whole state, as it would be stored. */
const exact = ({ encounter: { fight } }) =>
  JSON.parse(JSON.stringify({ ...fight, numbered: [...fight.numbered], met: [...fight.met] }));

describe.each(GAMES)("any $rules fight", (game) => {
  const forAll = (holds) =>
    withEveryMoveMade(() =>
      fc.assert(
        fc.property(movesOf(game.moves), fc.nat(), (moves, pick) => void holds(started(game), moves, pick)),
        { numRuns: 25 },
      ),
    );
  const playAll = (table, moves) => moves.filter((move) => tryMove(table, move)).length;

  test("keeps health in bounds", () =>
    forAll((table, moves) => {
      for (const move of moves) {
        tryMove(table, move);
        expect(
          table.state.combatants.filter(
            ({ health, maxHealth }) => !(Number.isInteger(health) && health >= 0 && health <= maxHealth),
          ),
        ).toEqual([]);
      }
    }));

  test("gives nobody two turns in a round, and passes nobody over", () =>
    forAll((table, moves) => {
      playAll(table, moves);
      const here = new Set();
      let [due, had] = [new Set(), new Set()];
      for (const { type, who, character } of table.encounter.history.line.flatMap(({ step }) => step.events)) {
        if (type === "joined" && character.side !== "hazard") here.add(who);
        if (type === "removed") here.delete(who);
        // One who missed the start takes a place as a newcomer does, and may have to wait for the next round.
        if (type === "returned") due.delete(who);
        if (type === "roundBegan") {
          expect([...due].filter((id) => here.has(id) && !had.has(id))).toEqual([]);
          [due, had] = [new Set(here), new Set()];
        }
        if (!["turnBegan", "turnSkipped", "turnShared"].includes(type)) continue;
        expect(had.has(who)).toBe(false);
        had.add(who);
      }
    }));

  test("is restored exactly by undo, and again by redo", () =>
    forAll((table, moves) => {
      const states = [exact(table)];
      for (const move of moves) if (tryMove(table, move)) states.push(exact(table));
      for (const state of states.toReversed().slice(1)) expect(exact(table.when("undo"))).toEqual(state);
      for (const state of states.slice(1)) expect(exact(table.reopen().when("redo"))).toEqual(state);
    }));

  test("is the same when reloaded after every step", () =>
    forAll((straight, moves) => {
      const reloaded = started(game);
      for (const move of moves) {
        const planned = tryMove(straight, move);
        tryMove(reloaded, move);
        expect({ ...reloaded.reopen().state, name: "" }).toEqual({ ...straight.state, name: "" });
        if (planned) expect(exact({ encounter: { fight: planned.after } })).toEqual(exact(straight));
      }
    }));

  test("stands at step N as it did after N steps", () =>
    forAll((table, moves) => {
      const states = [table.state];
      for (const move of [...moves, ...moves]) if (tryMove(table, move)) states.push(table.state);
      table.reopen();
      for (const state of states.toReversed())
        expect(JSON.parse(JSON.stringify(snapshot(table.encounter, state.step)))).toEqual(state);
    }));

  test("is unchanged by amending a step to what it was", () =>
    forAll((table, moves, pick) => {
      playAll(table, moves);
      const { number, step } = table.encounter.history.at(1 + (pick % table.state.step));
      const before = exact(table);
      expect(exact(table.when(`amend ${number} force=${step.command.force ? "yes" : "no"}`))).toEqual(before);
    }));

  test("is unchanged by deciding every step again", () =>
    forAll((table, moves) => {
      playAll(table, moves);
      const before = exact(table);
      expect(exact(table.when("insert 1 note first"))).toEqual(before);
    }));

  test("is restored by one undo after any amendment", () =>
    forAll((table, moves, pick) => {
      playAll(table, moves);
      const before = [exact(table), table.state.step];
      const edit = ["strike $s", "insert $s damage $1 $n", "amend $s kill $1"][pick % 3];
      if (tryMove(table, [edit, pick, 0, 1 + (pick % 40)], pick)) table.reopen().when("undo");
      expect([exact(table), table.state.step]).toEqual(before);
    }));
});
