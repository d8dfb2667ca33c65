import path from "node:path";
import type { ReactElement } from "react";
import { writeExport } from "../../app/exports";
import { recapOf } from "../../app/recap";
import { span } from "../../engine/text";
import { freeFile, newFile } from "../../storage/paths";
import { useBoard } from "../board/board";
import { useLoaded } from "../hooks";
import { TextPrompt } from "../prompts/text-prompt";

export function RecapPrompt(): ReactElement {
  const { session, screen } = useBoard();
  const { encounter } = session;
  const usual = useLoaded(() => freeFile(encounter.name, ".md"), [encounter]);
  const suggested = usual?.ok ? usual.value : "";
  const write = (typed: string): void => {
    const file = newFile(typed || suggested);
    writeExport(encounter, file, recapOf(encounter, "group"));
    screen.stepBack();
    screen.say({ line: [span(`Wrote ${path.resolve(file)}`)] });
  };
  const context = [span(`In Markdown, with no secrets, so it is fit to post. The folder is ${process.cwd()}`, "faint")];
  return <TextPrompt label="Write the story to:" hint={suggested} context={() => context} onSubmit={write} />;
}
