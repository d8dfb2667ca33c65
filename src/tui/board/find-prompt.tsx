import type { ReactElement } from "react";
import { ListPrompt } from "../prompts/list-prompt";
import { useBoard } from "./board";

export function FindPrompt({ onFound }: { onFound(id: string): void }): ReactElement {
  const { fight, screen } = useBoard();
  const options = fight.combatants.map(({ sheet, health, maxHealth }) => ({
    value: sheet.name,
    detail: `${health}/${maxHealth}`,
  }));
  const submit = (name: string): void => {
    screen.stepBack();
    onFound(fight.combatants.find(({ sheet }) => sheet.name === name)?.id ?? "");
  };
  return <ListPrompt title="Find" label="Name:" options={options} onSubmit={submit} />;
}
