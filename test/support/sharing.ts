import { expect, onTestFinished, vi } from "vitest";
import { Session } from "../../src/app/session";
import { verbsOf } from "../../src/app/verbs";
import { parseLine } from "../../src/language/request";
import { Sharing } from "../../src/phones/sharing";
import { Phone } from "./phone";
import type { Table } from "./table";

/** A fight that is being shared on this machine alone, with the GM's side of it. */
export async function shared(table: Table, dice = "ask") {
  const session = new Session(table.encounter, dice);
  const sharing = new Sharing({ host: "127.0.0.1" });
  sharing.follow(session);
  await sharing.start();
  onTestFinished(() => sharing.stop());
  const { link, seats } = sharing.state.share;
  const phone = async (token?: string) => {
    const opened = await new Phone(link, token).open();
    onTestFinished(() => opened.close());
    return opened;
  };
  return {
    session,
    sharing,
    link,
    seats,
    phone,
    gm: (line: string) => expect(session.begin(parseLine(verbsOf(table.encounter.system), line))).toBeUndefined(),
    async seat(name: string) {
      const seated = await phone();
      await seated.send({ do: "sit", name });
      seats.allow();
      await vi.waitFor(() => expect(seated.state.seat?.name).toBe(name));
      return seated;
    },
  };
}

/** Waits to be asked something whose label has that in it. */
export async function asked(phone: Phone, label: string) {
  await vi.waitFor(() => expect(phone.state.seat.question?.label).toContain(label), { interval: 5 });
  const { question } = phone.state.seat;
  return { ...question, answer: (...typed: string[]) => phone.send({ do: "answer", question: question.id, typed }) };
}
