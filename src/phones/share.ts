import type { Session } from "../app/session";
import type { Store } from "../app/store";
import type { Seats } from "./seats";

export interface Address {
  readonly host?: string;
  readonly port?: number;
}

/** A page that is being served. */
export interface Share {
  readonly link: string;
  /** The link as a QR code, in rows of half blocks. */
  readonly code: readonly string[];
  readonly seats: Seats;
  readonly notice?: string;
  close(): void;
}

export interface SharingState {
  readonly share?: Share;
  /** Why it could not be started. */
  readonly problem?: string;
  /** The encounter that the GM last had open. Phones can act in it only while it is `live`. */
  readonly session?: Session;
  readonly live: boolean;
  /** The last time that a phone did what the GM may have been about to: answered a question, or passed the turn. */
  readonly overtaken?: { readonly by: string; readonly passed?: boolean };
}

export interface Tracker extends Store<SharingState> {
  /** What they are part of the way through, which no phone may cut across. */
  gmIsTyping: "an answer" | "a command" | undefined;
}
