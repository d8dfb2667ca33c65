import { type ReactElement, useState } from "react";
import { copyEncounter } from "../../app/encounters";
import { commandText } from "../../app/exports";
import { lastMention, nearestWith, otherLines } from "../../app/finding-steps";
import { answersOf, changeTo } from "../../app/step-answers";
import { HISTORY } from "../../app/verbs";
import { span } from "../../engine/text";
import type { Syntax } from "../../engine/verb";
import { counted } from "../../engine/words";
import { readNumber } from "../../language/numbers";
import { exactWords, requestFor } from "../../language/request";
import { orComplain, readingKeys, useBoard } from "../board/board";
import { WIDE } from "../board/panes";
import { lettered } from "../board/picking";
import { bindKeys, boundTo, direction } from "../keymap";
import { ListPrompt } from "../prompts/list-prompt";
import { TextPrompt, type TextPromptProps } from "../prompts/text-prompt";
import { Prompt } from "../screen/prompt";
import { useTerminal } from "../terminal/context";
import type { Key } from "../terminal/keyboard";
import type { Playhead } from "./use-playhead";

interface TimelineKeysProps {
  readonly playhead: Playhead;
  readonly showsSheet: boolean;
  onShowSheet(shown: boolean): void;
  onLeave(): void;
}

export function TimelineKeys({ playhead, showsSheet, onShowSheet, onLeave }: TimelineKeysProps): ReactElement {
  const board = useBoard();
  const { session, screen, view, fight } = board;
  const { encounter } = session;
  const { step, moment, otherTip, line, playing } = playhead;
  const { width } = useTerminal().size;
  const [sought, setSought] = useState("");
  const written = moment ? commandText(encounter, moment) : "";

  const askFor = (label: string, use: TextPromptProps["onSubmit"], more?: Partial<TextPromptProps>): void => {
    const submit = (text: string, highlighted?: string): void => {
      use(text, highlighted);
      if (!session.pending) screen.finish();
    };
    screen.ask(<TextPrompt label={label} onSubmit={submit} {...more} />);
  };
  const command = (verb: Syntax, ...words: (string | number)[]): void => {
    encounter.claim("tracker");
    orComplain(session.begin(requestFor(verb, { words: exactWords(...words) })));
  };
  const insert = (text: string): void => command(HISTORY.insert, step + 1, text);
  const goToNumber = (text: string): void => playhead.goTo(readNumber("The step", text, [0, line.length]));
  const search = (text: string): void => {
    setSought(text);
    playhead.goTo(lastMention(encounter, line, step, text));
  };
  const amend = (): void => {
    const options = moment ? answersOf(encounter, moment) : [];
    askFor(`Amend step ${step}:`, (text, highlighted) => command(HISTORY.amend, step, changeTo(highlighted, text)), {
      hint: "key=value, such as target=NAME or roll=12, or a whole command",
      context: () => [span(written)],
      options: options.length > 0 ? { title: "Its rolls and choices", options } : undefined,
    });
  };
  const fork = (name: string): void => {
    copyEncounter(encounter, name, step);
    screen.say({ line: [span(`Copied ${counted(step, "step")} to "${name}". It is on the home screen.`)] });
  };
  const offerLines = (): void => {
    const lines = otherLines(encounter);
    const title = "Lines of play that were undone or replaced, latest first";
    const submit = (number: string): void => {
      playhead.follow(lines[Number(number) - 1]?.tip);
      screen.finish();
    };
    const options = lines.map(({ value, detail }) => ({ value, detail }));
    screen.ask(<ListPrompt title={title} label="Look at line:" options={options} onSubmit={submit} />);
  };

  const whilePlaying = {
    play: { run: () => playhead.play(!playing), hint: playing ? "pause" : "play" },
    speed: (key: Key) => playhead.changeSpeed(direction(key)),
    swap() {
      onShowSheet(width >= WIDE && !showsSheet);
      view.set({ swapped: !view.state.swapped });
    },
  };
  const keys = bindKeys("Timeline", {
    ...whilePlaying,
    ...readingKeys(board, width),
    step: (key) => playhead.goTo(step + direction(key)),
    turn: (key) => playhead.goTo(nearestWith(line, step, direction(key), ["turnBegan"])),
    round: (key) => playhead.goTo(nearestWith(line, step, direction(key), ["roundBegan", "fightEnded"])),
    jump: (key) => playhead.goTo(direction(key) < 0 ? 0 : line.length),
    number: ({ name }) => askFor("Go to step:", goToNumber, { initial: name }),
    search: () => askFor("Search for:", search),
    again: sought !== "" && (() => search(sought)),
    amend: moment && !otherTip && amend,
    strike: moment && !otherTip && (() => command(HISTORY.strike, step)),
    insert: !otherTip && (() => askFor(`Insert after step ${step}:`, insert, { hint: "a command" })),
    fork: !otherTip && (() => askFor("Name for the copy:", fork)),
    lines: offerLines,
    recall: otherTip && (() => command(HISTORY.recall, encounter.history.otherLines().reverse().indexOf(otherTip) + 1)),
    select({ name }) {
      view.set({ selectedId: lettered(fight, name).id, swapped: true });
      onShowSheet(true);
    },
    back: () => (otherTip ? playhead.follow(undefined) : onLeave()),
    help: board.help,
  });
  const label = moment ? [span(`Step ${step}: `, "warn"), span(written)] : [span("Before the first step.", "warn")];
  const pauseFor = (key: Key): unknown => boundTo(bindKeys("Timeline", whilePlaying), key) ?? playhead.play(false);
  return <Prompt idle label={label} keys={keys} onKey={pauseFor} />;
}
