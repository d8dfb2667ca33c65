import { customAlphabet } from "nanoid";
import { useEffect, useState } from "react";
import type { Message, PageState, Reply } from "../phones/protocol";

const RETRY_MS = 2_000;
/** The tracker is heard from more often than this, however quiet the table. */
const SILENCE_MS = 40_000;

export type Link = "connecting" | "open" | "lost";

/** Kept for as long as the link lives, so that a phone that sleeps or reloads is the same phone. */
function ownAddress(): string {
  const link = location.pathname.replace(/\/$/, "");
  const fresh = customAlphabet("0123456789abcdef", 32)();
  try {
    if (!localStorage.fray?.startsWith(`${link}/`)) localStorage.fray = `${link}/${fresh}`;
    return localStorage.fray;
  } catch {
    // With storage forbidden, a seat lasts until the page is closed.
    return `${link}/${fresh}`;
  }
}

const address = ownAddress();

export function useConnection(): { state: PageState; link: Link } {
  const [state, setState] = useState<PageState>({});
  const [link, setLink] = useState<Link>("connecting");
  useEffect(() => {
    let source: EventSource | undefined;
    let timer: number | undefined;
    const connectIn = (ms: number): void => {
      clearTimeout(timer);
      timer = window.setTimeout(connect, ms);
    };
    const connect = (): void => {
      source?.close();
      source = new EventSource(address);
      connectIn(SILENCE_MS);
      source.addEventListener("beat", () => connectIn(SILENCE_MS));
      source.onmessage = ({ data }) => {
        setState(JSON.parse(data));
        setLink("open");
        connectIn(SILENCE_MS);
      };
      source.onerror = () => {
        source?.close();
        setLink("lost");
        connectIn(RETRY_MS);
      };
    };
    // A connection can die in a pocket without a word.
    const onWaking = (): void => void (document.hidden || connect());
    document.addEventListener("visibilitychange", onWaking);
    connect();
    return () => {
      document.removeEventListener("visibilitychange", onWaking);
      clearTimeout(timer);
      source?.close();
    };
  }, []);
  return { state, link };
}

export async function send(message: Message): Promise<Reply> {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(message) };
  const response = await fetch(address, request).catch(() => undefined);
  return response?.ok ? response.json() : { problem: "That did not reach the GM. Try again." };
}
