import { isNarrow } from "../engine/text";

// biome-ignore lint/suspicious/noControlCharactersInRegex: Ink measures text with its colours already in it
const COLOURS = /\u001b\[[\d;]*m/g;

/**
 * The bundle puts this in front of string-width, for Ink and for us. Loading that library and measuring a first
 * border with it takes a sixth of the start-up, so it is left until some text needs it.
 */
export default function quickWidth(text: string): number {
  const bare = text.replace(COLOURS, "");
  return isNarrow(bare) ? bare.length : (require("string-width") as { default(text: string): number }).default(text);
}
