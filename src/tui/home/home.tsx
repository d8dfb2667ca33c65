import { Box } from "ink";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { openDemo } from "../../app/demo";
import { Encounter } from "../../app/encounter";
import { copyEncounter } from "../../app/encounters";
import { Session } from "../../app/session";
import { search } from "../../engine/matching";
import { span } from "../../engine/text";
import { counted } from "../../engine/words";
import {
  archiveEncounter,
  type Folder,
  freeName,
  type Listing,
  listEncounters,
  renameEncounter,
  restoreEncounter,
} from "../../storage/catalog";
import { SYSTEMS, systemNamed } from "../../systems";
import { TextPanel } from "../components/panel";
import { useField } from "../field";
import { useHighlight, useLoaded } from "../hooks";
import { bindKeys } from "../keymap";
import { split } from "../layout";
import { Help } from "../prompts/help";
import { ListPrompt } from "../prompts/list-prompt";
import { TextPrompt } from "../prompts/text-prompt";
import { Prompt } from "../screen/prompt";
import { type Body, Screen, usePreferences, useScreenStore } from "../screen/screen";
import { useTerminal } from "../terminal/context";
import { Timeline } from "../timeline/timeline";
import { EncounterList, EncounterPreview, whyEmpty } from "./encounter-panels";
import { NewEncounter, todaysName } from "./new-encounter";
import { openForPlay } from "./opening";

const DEMOS = SYSTEMS.map(({ id, demo }) => ({ value: id, detail: demo.name }));

/** The saved encounters, newest first. */
export function Home({ onPlay }: { onPlay(encounter: Encounter): void }): ReactElement {
  const screen = useScreenStore();
  const { chosen } = usePreferences();
  const { quit } = useTerminal();
  // An object, so that showing the same folder again reads it again.
  const [shown, setShown] = useState<{ folder: Folder }>({ folder: "encounters" });
  const [searching, setSearching] = useState(false);
  const [replaying, setReplaying] = useState<Session>();
  const field = useField();
  const loaded = useLoaded(() => listEncounters(shown.folder), [shown]);
  const listings = loaded?.ok ? loaded.value : [];
  const found = field.text ? search(listings, field.text, ({ name }) => name) : listings;
  const { index, current, moves, moveTo } = useHighlight(found, ({ file }) => file, field.text, chosen.lastEncounter);
  const opened = useLoaded(() => current && new Encounter(current.file), [current]);
  useLayoutEffect(() => () => replaying?.encounter.close(), [replaying]);
  if (replaying) return <Timeline session={replaying} onLeave={() => setReplaying(undefined)} />;

  const archived = shown.folder === "archive";
  const live = archived ? undefined : current;
  const show = (folder: Folder, highlighted?: string, news?: string): void => {
    setShown({ folder });
    field.set("");
    moveTo(highlighted, "");
    screen.finish();
    if (news) screen.say({ line: [span(news)] });
  };
  const play = (file: string): void => openForPlay(screen, file, onPlay);
  const archive = ({ file, name }: Listing): void => {
    archiveEncounter(file);
    show("encounters", found[index + 1]?.file, `Archived "${name}". v shows the archive, where Enter restores it.`);
  };
  const askForName = (label: string, initial: string, use: (name: string) => string): void =>
    screen.ask(<TextPrompt label={label} initial={initial} onSubmit={(name) => show("encounters", use(name))} />);
  const playDemo = (rules: string): void => onPlay(openDemo(systemNamed(rules)));
  const restore = ({ file }: Listing): void => show("encounters", undefined, `Restored "${restoreEncounter(file)}".`);
  const copyOf = (one: Listing) => (name: string) => copyEncounter(new Encounter(one.file), name);
  const keys = bindKeys("Home", {
    open: live ? () => play(live.file) : current && { run: () => restore(current), hint: "restore" },
    create: () =>
      screen.ask(<NewEncounter suggested={todaysName()} rules={(current ?? listings[0])?.rules} onCreated={play} />),
    demo: () => screen.ask(<ListPrompt title="Demo" label="Which rules?" options={DEMOS} onSubmit={playDemo} />),
    search: current && (() => setSearching(true)),
    copy: live && (() => askForName("Name for the copy:", freeName(live.name), copyOf(live))),
    rename: live && (() => askForName("New name:", live.name, (name) => renameEncounter(live.file, name))),
    archive: live && (() => archive(live)),
    shelf: archived ? { run: () => show("encounters"), hint: "view encounters" } : () => show("archive"),
    replay: current && (() => setReplaying(new Session(new Encounter(current.file), chosen.dice))),
    clear: () => field.set(""),
    ...moves,
    quit,
    help: () => screen.ask(<Help on={["Home", "New encounter"]} />),
  });
  const stopSearching = (text: string): void => {
    field.set(text);
    setSearching(false);
  };
  const accept = (): void => stopSearching(field.text);
  const searchKeys = bindKeys("Question", { accept, ...moves, back: () => stopSearching("") });

  const heading = (archived ? "Archive" : "Encounters") + (field.text ? ` with "${field.text}"` : "");
  const body: Body = (room) => {
    if (!current) return <TextPanel {...room} title={heading} rows={whyEmpty(loaded, field.text, archived)} />;
    const [left, right] = split(room, 0.42);
    return (
      <Box>
        <EncounterList {...left} title={heading} listings={found} focus={index} />
        {opened && <EncounterPreview {...right} opened={opened} changed={current.changed} />}
      </Box>
    );
  };
  const title = {
    left: [span("Fray", "accent"), span(" · combat tracker", "faint")],
    right: [span(counted(listings.length, "encounter"), "faint")],
  };
  return (
    <Screen store={screen} title={title} body={body}>
      {searching ? <Prompt label="Search:" field={field} keys={searchKeys} /> : <Prompt idle label={[]} keys={keys} />}
    </Screen>
  );
}
