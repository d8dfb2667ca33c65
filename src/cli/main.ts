import { CommanderError } from "commander";
import { Problem } from "../engine/problem";
import { printable } from "../engine/words";
import { DamagedLog } from "../storage/log-reader";
import { program } from "./program";

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  const cause = printable(error instanceof Error ? error.message : String(error));
  const offer = error instanceof DamagedLog ? " To keep all that is sound as a new encounter: fray recover NAME" : "";
  process.stderr.write(
    `fray: ${error instanceof Problem ? cause + offer : `stopped on an unexpected fault (${cause}). Every step that was shown is saved.`}\n`,
  );
  process.exitCode = 1;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader of a pipe has had enough, or the terminal is gone.
  if (error.code !== "EPIPE" && error.code !== "EIO") fail(new Problem(`Could not write the output: ${error.message}`));
  process.exit();
});
process.on("uncaughtException", (error) => {
  // Reported after the other exit handlers, once the terminal has been given back.
  process.on("exit", () => fail(error));
  process.exit(1);
});

const words = process.argv.slice(2);
program()
  .parseAsync(/^(--host|--port|$)/.test(words[0] ?? "") ? ["home", ...words] : words, { from: "user" })
  .catch(fail);
