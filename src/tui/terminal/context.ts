import { type Context, createContext, type ReactElement, use } from "react";
import type { Size } from "../layout";
import type { Key } from "./keyboard";

export interface InputHandler {
  /** It has a text field. */
  readonly edits?: boolean;
  press(key: Key): void;
  paste(text: string): void;
}

/** From the top. Each is at least a row high. */
export const PARTS = ["body", "messages", "prompt", "footer"] as const;

export type PartName = (typeof PARTS)[number];

/** What components ask of the terminal. Tests give their own. */
export interface Terminal {
  readonly size: Size;
  /** Sends all input there, until the function that it returns is called. */
  listen(handler: InputHandler): () => void;
  /** Hands text to the text field. */
  type(text: string): void;
  show?(part: PartName, element: ReactElement): void;
  quit(): void;
}

export const TerminalContext: Context<Terminal | undefined> = createContext<Terminal | undefined>(undefined);

export function useTerminal(): Terminal {
  return use(TerminalContext) as Terminal;
}
