import { Encounter } from "../../app/encounter";
import { RulesUnknown, recoverEncounter } from "../../app/recovery";
import { DamagedLog } from "../../storage/log-reader";
import { systemNamed } from "../../systems";
import { ListPrompt } from "../prompts/list-prompt";
import type { ScreenStore } from "../screen/screen-store";

/** Opens an encounter for play, or offers to recover it if it is damaged. */
export function openForPlay(screen: ScreenStore, file: string, onPlay: (encounter: Encounter) => void): void {
  const recover = (rules?: string): void => {
    try {
      openForPlay(screen, recoverEncounter(file, { rules: rules ? systemNamed(rules) : undefined }).file, onPlay);
    } catch (error) {
      if (!(error instanceof RulesUnknown)) throw error;
      const options = error.candidates.map(({ id, title }) => ({ value: id, detail: title }));
      screen.ask(
        <ListPrompt title="Damaged" label="Which rules was it played under?" options={options} onSubmit={recover} />,
      );
    }
  };
  try {
    onPlay(Encounter.forPlay(file, "tracker"));
  } catch (error) {
    if (!(error instanceof DamagedLog)) throw error;
    const options = [{ value: "recover", detail: "copy all that is sound to a new encounter, and open that" }];
    screen.ask(<ListPrompt title="Damaged" label="Enter recovers it:" options={options} onSubmit={() => recover()} />);
  }
}
