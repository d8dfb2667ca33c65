import { Session } from "../../src/app/session";
import { Seats } from "../../src/phones/seats";
import { Sharing } from "../../src/phones/sharing";
import { Table } from "../../src/phones/table";

/** The very text that the server sends to a page with no seat, and to one in each seat. */
export function sentToPhones(session: Session) {
  const [sharing, seats] = [new Sharing(), new Seats()];
  sharing.follow(session);
  const party = session.encounter.fight.combatants
    .filter(({ sheet }) => sheet.side === "party")
    .sort((a, b) => a.number - b.number);
  for (const [place, { member, sheet }] of party.entries()) {
    seats.ask({ phone: `${place}`, member, name: sheet.name });
    seats.allow();
  }
  const table = new Table(sharing, seats);
  return ["none", ...party.keys()]
    .map((phone) => JSON.stringify(table.stateFor(`${phone}`)))
    .join("\n")
    .replaceAll(session.encounter.name, "")
    .replace(/"id":"[\w-]{21}"/g, "");
}

export const sentAtRest = ({ encounter }) => sentToPhones(new Session(encounter));
