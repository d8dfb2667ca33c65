import type { Passage } from "../app/passages";
import type { PlayersView } from "../app/players";
import type { SheetRow } from "../engine/text";

// All that passes between the tracker and a page. It holds no ids: everyone goes by the name that the players know.

/** Sent whole, whenever it changes. */
export interface PageState {
  /** Left out until the GM has opened an encounter. */
  readonly table?: PlayersView & {
    /** Latest first. */
    readonly story: readonly Passage[];
    readonly characters: readonly { readonly name: string; readonly taken: boolean }[];
  };
  /** The character that this phone has asked for, until the GM answers. */
  readonly asking?: string;
  readonly seat?: Seat;
}

export interface Seat {
  readonly name: string;
  readonly up: boolean;
  readonly sheet: readonly SheetRow[];
  readonly offers: readonly Offer[];
  readonly question?: PhoneQuestion;
  /** Their action is waiting on somebody else. */
  readonly waiting: boolean;
}

/** Something that they can do on their turn. */
export interface Offer {
  readonly name: string;
  readonly detail?: string;
  readonly unavailable?: string;
  /** It needs one of these, or with `several`, any number. */
  readonly targets?: readonly string[];
  readonly several?: boolean;
  /** It needs a number, and this is the usual one. */
  readonly feet?: number;
  readonly text?: boolean;
}

export type PhoneQuestion = {
  readonly id: string;
  readonly label: string;
  readonly against?: string;
  /** What the step has done to them so far. */
  readonly lately: readonly string[];
  /** It is the first thing that their own action has asked, so they can still think again. */
  readonly withdrawable: boolean;
} & (
  | { readonly ask: "roll"; readonly dice: string; readonly faces: readonly [number, number]; readonly count: number }
  | { readonly ask: "choice"; readonly options: readonly { value: string; gloss?: string; unavailable?: string }[] }
  | { readonly ask: "writing" }
);

export type Message =
  | { readonly do: "sit"; readonly name: string }
  | { readonly do: "leave" }
  /** With nothing typed, a roll is rolled. */
  | { readonly do: "answer"; readonly question: string; readonly typed: readonly string[] }
  | { readonly do: "withdraw"; readonly question: string }
  | { readonly do: "act"; readonly offer: string; readonly targets: readonly string[]; readonly typed: string };

export interface Reply {
  readonly problem?: string;
}

export const PASS = "End my turn";
export const LONGEST_TEXT = 200;
