// Prints the milliseconds to play 10,000 fights, and to do nothing but fold the same events.
import { Encounter } from "../../src/app/encounter";
import { copyOf } from "../../src/engine/fight";
import { seededDie } from "../../src/engine/random";
import { reduce } from "../../src/engine/reducer";
import { playOut } from "../../src/simulator/play-out";

const { system, fight } = new Encounter(process.argv[2]);
const die = seededDie(Math.random());
const spent = { play: 0, fold: 0 };

for (let batch = 0; batch < 100; batch++) {
  const began = performance.now();
  const fights = Array.from({ length: 100 }, () => {
    const playing = playOut(system, fight, die, "spread");
    for (let next = playing.next(); ; next = playing.next()) if (next.done) return next.value.events;
  });
  const played = performance.now();
  for (const events of fights) {
    const folded = copyOf(fight);
    for (const event of events) reduce(system, folded, event);
  }
  spent.play += played - began;
  spent.fold += performance.now() - played;
}
console.log(JSON.stringify(spent));
