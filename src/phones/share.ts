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
  /** The last time that a phone answered what the GM's screen was asking too. */
  readonly answered?: { readonly by: string };
}

export interface Tracker extends Store<SharingState> {
  /** They have begun to answer the question that is waiting, so no phone may. */
  gmIsTyping: boolean;
}
