// biome-ignore lint/suspicious/noControlCharactersInRegex: these begin a terminal's commands
const BEGINS_A_COMMAND = /\u001b(?!\[[\d;]*m)|[\u0080-\u009f]/g;

/** The bundle puts this in place of Ink's own guard, which parses every coloured text anew at each level of nesting. */
export default function onlyColours(text: string): string {
  return text.replace(BEGINS_A_COMMAND, "");
}
