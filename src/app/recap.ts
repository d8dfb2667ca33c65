import { isEnemy, statusOf } from "../engine/fight";
import { plain } from "../engine/text";
import { inOrder, printable } from "../engine/words";
import { listingOf } from "../storage/catalog";
import { campaignOf } from "./campaign";
import { Encounter } from "./encounter";
import type { Passage } from "./passages";
import { asKnown, ownNames, titleKnown } from "./players";
import { progressOf } from "./players-rows";
import { storyFor, storyOfStep } from "./story";
import { type Audience, THE_END } from "./storyteller";
import { type Grid, summaryOf, WHAT_COUNTS } from "./summary";

interface Chapter {
  readonly sitting: number;
  /** Orders those from before there were campaigns. */
  readonly fought: string;
  readonly title: string;
  readonly lines: readonly string[];
}

const CAMP = "In camp";

function literal(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|~#&$!@]|(?<=^\d+)[.)]|^[-+=]|:(?=\/\/|\w+:)|(?<=www)\./g, "\\$&");
}

function table({ header, rows }: Grid): string[] {
  return [header.map(literal), header.map(() => "---"), ...rows.map((row) => row.map(literal))].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
}

/** A round in which nothing worth telling happened has no heading. */
function linesOf(story: readonly Passage[], heading: string): string[] {
  return story.flatMap(({ line, round }, index) => {
    const afterwards = plain(story[index - 1]?.line ?? []).endsWith(THE_END) ? ["", `${heading} Afterwards`, ""] : [];
    if (!round) return [...afterwards, `- ${literal(plain(line))}`];
    return story[index + 1]?.round || !story[index + 1] ? [] : ["", `${heading} Round ${round}`, ""];
  });
}

function page(
  { name, system }: Pick<Encounter, "name" | "system">,
  body: readonly string[],
  heading: string,
  closing: readonly string[],
): string {
  const lines = [
    `# ${literal(name)}`,
    "",
    `Played under ${system.title}.`,
    "",
    ...body,
    "",
    `## ${heading}`,
    "",
    ...closing,
    "",
  ];
  return lines.join("\n").replace(/\n{3,}/g, "\n\n");
}

/** In Markdown. A campaign's is for posting, and so never holds a secret. */
export function recapOf(encounter: Encounter, audience: Audience): string {
  if (encounter.header.camp) return storySoFar(encounter, audience === "gm" ? "group" : audience);
  const summary = summaryOf(encounter, audience === "gm" ? undefined : ownNames(encounter));
  const name = audience === "gm" ? encounter.name : (titleKnown(encounter) ?? progressOf());
  const story = linesOf(storyFor(encounter, audience), "##");
  return page({ name, system: encounter.system }, story, "Summary", [...table(summary), "", WHAT_COUNTS]);
}

function storySoFar(camp: Encounter, audience: Audience): string {
  const fights = campaignOf(camp)
    .files()
    .filter((file) => file !== camp.file)
    .flatMap((file) => chapterOf(file, audience));
  const first = Math.min(...fights.map(({ sitting }) => sitting));
  // What comes before the first fight is setting up.
  const stays = camp.history.line
    .filter(({ sitting }) => sitting > first)
    .map((moment) => ({
      sitting: moment.sitting,
      fought: "",
      title: CAMP,
      lines: linesOf(storyOfStep(camp, moment, audience), ""),
    }))
    .filter(({ lines }) => lines.length > 0);
  const chapters = [...fights, ...stays].sort((a, b) => a.sitting - b.sitting || inOrder(a.fought, b.fought));
  const body = chapters.flatMap(({ title, lines }, index) =>
    title === CAMP && chapters[index - 1]?.title === CAMP ? lines : ["", `## ${literal(title)}`, "", ...lines],
  );
  const rows = camp.fight.combatants
    .filter((who) => !who.hidden && !isEnemy(who))
    .map((who) => asKnown(camp.system, who))
    .map((who) => [
      who.sheet.name,
      `${who.sheet.level}`,
      who.fate ?? `${who.health}/${who.maxHealth}`,
      [
        ...(statusOf(who) === "downed" ? ["downed"] : []),
        ...camp.system.presentation.badges(camp.fight, who, true).map(({ text }) => text),
      ].join(", "),
    ]);
  return page(camp, body, "The party now", table({ header: ["Name", "Level", "Health", "State"], rows }));
}

/** One that is only prepared is a surprise for later. */
function chapterOf(file: string, audience: Audience): Chapter[] {
  const { phase, fought = "" } = listingOf(file);
  if (phase === "setup") return [];
  const encounter = new Encounter(file);
  const start = encounter.history.line.find(({ step }) => step.events.some(({ type }) => type === "fightBegan"));
  return [
    {
      sitting: start?.sitting ?? 0,
      fought,
      title: encounter.name,
      lines: linesOf(storyFor(encounter, audience), "###"),
    },
  ];
}
