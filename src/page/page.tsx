import { type ReactElement, useEffect, useRef, useState } from "react";
import { progressOf, upAndNext } from "../app/players-rows";
import type { Message, PageState } from "../phones/protocol";
import { Actions } from "./actions";
import { send, useConnection } from "./connection";
import { Order } from "./order";
import { Question } from "./question";
import { SeatPicker } from "./seat-picker";
import { Sheet } from "./sheet";
import { Story } from "./story";

const NOTICE_MS = 6_000;

export function Page(): ReactElement {
  const { state, link } = useConnection();
  const { table, seat, asking } = state;
  const [notice, setNotice] = useState<string>();
  const [sending, setSending] = useState(false);
  const tell = async (message: Message): Promise<void> => {
    setSending(true);
    if ("question" in message) answered.current = message.question;
    const { problem } = await send(message);
    setNotice(problem);
    setSending(false);
  };

  const answered = useRef<string>(undefined);
  const asked = seat?.question?.id;
  const waiting = useRef(false);
  waiting.current = seat?.waiting === true;
  useEffect(() => {
    if (!asked) return;
    setNotice(undefined);
    return () =>
      void (answered.current === asked || waiting.current || setNotice("The GM has answered that, or moved on."));
  }, [asked]);
  const wanted = Boolean(asked || seat?.up);
  useEffect(() => {
    document.title = wanted ? "● Over to you · Fray" : "Fray";
    if (!wanted) return;
    scrollTo(0, 0);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }, [wanted]);
  useEffect(() => {
    const timer = notice && setTimeout(() => setNotice(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div className={seat ? "page seated" : "page"}>
      <Heading table={table} you={seat?.up ? seat.name : undefined} />
      {link === "lost" && (
        <p className="notice" role="alert">
          Reconnecting… If the GM has stopped sharing, ask for a new link.
        </p>
      )}
      {notice && (
        <p className="notice" role="alert">
          {notice}
        </p>
      )}
      {table && (
        <main>
          <fieldset className="own" disabled={sending || link !== "open"}>
            {seat?.question ? (
              <Question key={seat.question.id} question={seat.question} tell={tell} />
            ) : seat?.waiting ? (
              <p className="card quiet">Waiting for the GM, or for another player…</p>
            ) : (
              seat?.up && <Actions offers={seat.offers} rows={table.rows} self={seat.name} tell={tell} />
            )}
            {!seat && <SeatPicker characters={table.characters} asking={asking} tell={tell} />}
          </fieldset>
          <Order table={table} you={seat?.name} />
          <Story story={table.story} />
          {seat && <Sheet seat={seat} onLeave={() => tell({ do: "leave" })} />}
        </main>
      )}
    </div>
  );
}

function Heading({ table, you }: { table: PageState["table"]; you: string | undefined }): ReactElement {
  const { name } = table ?? {};
  const { turn, next } = table ? upAndNext(table) : {};
  const progress = progressOf(table);
  return (
    <header className={you ? "yours" : undefined}>
      <p className="where">
        <span>{name ?? "Fray"}</span>
        <span>{turn && progress}</span>
      </p>
      <h1 aria-live="polite">{you ? `You are up, ${you}` : turn ? `${turn} is up` : progress}</h1>
      {next && <p className="next">{next} is next</p>}
    </header>
  );
}
