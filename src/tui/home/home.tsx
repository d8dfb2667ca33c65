import { Box } from "ink";
import { type ReactElement, useLayoutEffect, useState } from "react";
import { campOf, createCampaign, usualCampaign } from "../../app/campaigns";
import { openDemo } from "../../app/demo";
import { Encounter } from "../../app/encounter";
import { archiveLog, copyEncounter, createEncounter, renameLog, restoreLog } from "../../app/encounters";
import { opened } from "../../app/opening";
import { overviewOf, partyAtAGlance } from "../../app/overview";
import { Session } from "../../app/session";
import { search } from "../../engine/matching";
import type { System } from "../../engine/system";
import { span } from "../../engine/text";
import { counted } from "../../engine/words";
import { type Folder, freeName, type Listing } from "../../storage/catalog";
import { SYSTEMS, systemNamed } from "../../systems";
import { TextPanel } from "../components/panel";
import { useField } from "../field";
import { useHighlight, useLoaded } from "../hooks";
import { bindKeys } from "../keymap";
import { type Size, split } from "../layout";
import { Help } from "../prompts/help";
import { ListPrompt } from "../prompts/list-prompt";
import { TextPrompt } from "../prompts/text-prompt";
import { Prompt } from "../screen/prompt";
import { type Body, Screen, usePreferences, useScreenStore } from "../screen/screen";
import { SharePage } from "../share/share-page";
import { useTerminal } from "../terminal/context";
import { Timeline } from "../timeline/timeline";
import { EncounterList, EncounterPreview, WithParty, whyEmpty } from "./encounter-panels";
import { NameAndRules, todaysName } from "./name-and-rules";
import { openForPlay } from "./opening";

const DEMOS = SYSTEMS.map(({ id, demo }) => ({ value: id, detail: demo.name }));
const RULES = SYSTEMS.map(({ id, title }) => ({ value: id, detail: title }));

/** One campaign: its party, and its encounters. A search goes through every campaign. */
export function Home({ onPlay }: { onPlay(encounter: Encounter): void }): ReactElement {
  const screen = useScreenStore();
  const { chosen } = usePreferences();
  const { quit } = useTerminal();
  // An object, so that showing the same folder again reads it again.
  const [shown, setShown] = useState<{ folder: Folder }>({ folder: "encounters" });
  const [searching, setSearching] = useState(false);
  const [replaying, setReplaying] = useState<Session>();
  const field = useField();
  const loaded = useLoaded(() => overviewOf(shown.folder), [shown]);
  const { campaigns = [], listings: all = [] } = loaded?.ok ? loaded.value : {};
  const [picked, pick] = useState<string>();
  const lastOpen = [...all, ...campaigns.map(({ camp }) => camp)].find((one) => one?.file === chosen.lastEncounter);
  const campaign = campaigns.find(({ id }) => id === (picked ?? lastOpen?.campaign)) ?? campaigns[0];
  const party = useLoaded(() => (campaign ? partyAtAGlance(campaign) : []), [campaign]);
  const archived = shown.folder === "archive";
  const listings = all.filter(
    (one) => archived || !campaigns.some(({ id }) => id === one.campaign) || one.campaign === campaign?.id,
  );
  const found = field.text ? search(all, field.text, ({ name }) => name) : listings;
  const latest = listings.reduce<Listing | undefined>(
    (one, other) => (one && one.changed >= other.changed ? one : other),
    undefined,
  );
  const { index, current, moves, moveTo } = useHighlight(
    found,
    ({ file }) => file,
    field.text,
    chosen.lastEncounter,
    latest?.file,
  );
  const preview = useLoaded(
    () => current && (archived ? new Encounter(current.file) : opened(current.file, true)),
    [current],
  );
  useLayoutEffect(() => () => replaying?.encounter.close(), [replaying]);
  if (replaying) return <Timeline session={replaying} onLeave={() => setReplaying(undefined)} />;

  const live = archived ? undefined : current;
  const idle = archived || listings.length > 0 ? undefined : campaign?.camp;
  const show = (folder: Folder, highlighted?: string, news?: string): void => {
    setShown({ folder });
    field.set("");
    moveTo(highlighted, "");
    screen.finish();
    if (news) screen.say({ line: [span(news)] });
  };
  const play = (file: string): void => openForPlay(screen, file, onPlay);
  const archive = ({ file, name }: Listing): void => {
    archiveLog(file);
    show("encounters", found[index + 1]?.file, `Archived "${name}". v shows the archive, where Enter restores it.`);
  };
  const askForName = (label: string, initial: string, use: (name: string) => string): void =>
    screen.ask(<TextPrompt label={label} initial={initial} onSubmit={(name) => show("encounters", use(name))} />);
  const playDemo = (rules: string): void => onPlay(openDemo(systemNamed(rules)));
  const restore = ({ file }: Listing): void => show("encounters", undefined, `Restored "${restoreLog(file)}".`);
  const copyOf = (one: Listing) => (name: string) => copyEncounter(new Encounter(one.file), name);
  const rules = campaign?.rules ?? current?.rules;
  const create = (name: string, system: System): void =>
    play(createEncounter(name, system, { campaign: campaign?.rules === system.id ? campaign : undefined }));
  const firstCamp = (id: string): void => play(campOf(usualCampaign(systemNamed(id))));
  const newCampaign = (name: string, system: System): void => play(campOf(createCampaign(name, system)));
  const keys = bindKeys("Home", {
    open: live ? () => play(live.file) : current && { run: () => restore(current), hint: "restore" },
    create: () => screen.ask(<NameAndRules label="Name:" suggested={todaysName()} rules={rules} onSubmit={create} />),
    camp: () =>
      campaign
        ? play(campOf(campaign))
        : screen.ask(<ListPrompt title="The party" label="Which rules?" options={RULES} onSubmit={firstCamp} />),
    next:
      campaign &&
      campaigns.length > 1 &&
      !archived &&
      (() => pick(campaigns[(campaigns.indexOf(campaign) + 1) % campaigns.length]?.id)),
    share: () => screen.ask(<SharePage />),
    campaign: () =>
      screen.ask(
        <NameAndRules
          label="The new campaign's name:"
          suggested={freeName("New campaign")}
          rules={rules}
          onSubmit={newCampaign}
        />,
      ),
    demo: () => screen.ask(<ListPrompt title="Demo" label="Which rules?" options={DEMOS} onSubmit={playDemo} />),
    search: current && (() => setSearching(true)),
    copy: live && (() => askForName("Name for the copy:", freeName(live.name), copyOf(live))),
    rename: live && (() => askForName("New name:", live.name, (name) => renameLog(live.file, name))),
    archive: live ? () => archive(live) : idle && { run: () => archive(idle), hint: "archive group" },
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
  const encounters = (room: Size): ReactElement => {
    if (!current) return <TextPanel {...room} title={heading} rows={whyEmpty(loaded, field.text, archived)} />;
    const [left, right] = split(room, 0.42);
    return (
      <Box>
        <EncounterList {...left} title={heading} listings={found} staged={!field.text && !archived} focus={index} />
        {preview && <EncounterPreview {...right} opened={preview} changed={current.changed} />}
      </Box>
    );
  };
  const body: Body = ({ width, height }) => (
    <WithParty width={width} height={height} party={archived || field.text ? undefined : party}>
      {encounters}
    </WithParty>
  );
  const others = campaigns.filter((one) => one !== campaign).map(({ name }) => name);
  const title = {
    left: [
      span("Fray", "accent"),
      campaign ? span(` · ${campaign.name}`, "strong") : span(" · combat tracker", "faint"),
      span(others.length > 0 ? `  Tab: ${others.join(", ")}` : "", "faint"),
    ],
    right: [span(counted(listings.length, "encounter"), "faint")],
  };
  return (
    <Screen store={screen} title={title} body={body}>
      {searching ? <Prompt label="Search:" field={field} keys={searchKeys} /> : <Prompt idle label={[]} keys={keys} />}
    </Screen>
  );
}
