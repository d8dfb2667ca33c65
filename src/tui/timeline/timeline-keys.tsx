import { type ReactElement, useState } from "react";
import { copyEncounter } from "../../app/encounters";
import { commandText } from "../../app/exports";
import { HISTORY } from "../../app/history-verbs";
import { inOneLine, passagesOf } from "../../app/narration";
import { Problem } from "../../engine/problem";
import { plain, span } from "../../engine/text";
import type { Syntax } from "../../engine/verb";
import { counted } from "../../engine/words";
import { readNumber } from "../../language/numbers";
import { exactWords, requestFor } from "../../language/request";
import { type Board, lettered, orComplain, useBoard } from "../board/board";
import { WIDE } from "../board/panes";
import { bindKeys, boundTo, direction } from "../keymap";
import { ListPrompt } from "../prompts/list-prompt";
import { TextPrompt, type TextPromptProps } from "../prompts/text-prompt";
import { Prompt } from "../screen/prompt";
import { useTerminal } from "../terminal/context";
import type { Key } from "../terminal/keyboard";
import type { Playhead } from "./use-playhead";

const MOST_LINES_LISTED = 200;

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

  const askFor = (props: TextPromptProps): void => screen.ask(<TextPrompt {...props} />);
  const andClose =
    (use: (text: string) => void) =>
    (text: string): void => {
      use(text);
      screen.finish();
    };
  const command = (verb: Syntax, ...words: (string | number)[]): void => {
    encounter.claim("tracker");
    orComplain(session.begin(requestFor(verb, { words: exactWords(...words) })));
  };
  const search = (text: string): void => {
    setSought(text);
    if (!playhead.search(text)) throw new Problem(`No step mentions "${text}".`);
  };
  const amend = (): void => {
    const answers = Object.entries(moment?.step.answers ?? {}).map(
      ([key, value]) => `${key.replace(/^\w{10}\./, "")}=${value}`,
    );
    askFor({
      label: `Amend step ${step}:`,
      hint: "key=value, such as target=NAME or roll=12, or a whole command",
      context: () => [span(written), span(`  ${answers.join(" ")}`, "faint")],
      onSubmit: (text) => command(HISTORY.amend, step, text),
    });
  };
  const fork = (name: string): void => {
    copyEncounter(encounter, name, step);
    screen.say({ line: [span(`Copied ${counted(step, "step")} to "${name}". It is on the home screen.`)] });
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
    step: (key) => playhead.goTo(step + direction(key)),
    turn: (key) => playhead.seek(direction(key), "turnBegan"),
    round: (key) => playhead.seek(direction(key), "roundBegan", "fightEnded"),
    jump: (key) => playhead.goTo(direction(key) < 0 ? 0 : line.length),
    number: ({ name }) =>
      askFor({
        label: "Go to step:",
        initial: name,
        onSubmit: andClose((text) => playhead.goTo(readNumber("The step", text, [0, line.length]))),
      }),
    search: () => askFor({ label: "Search for:", onSubmit: andClose(search) }),
    again: sought !== "" && (() => search(sought)),
    amend: moment && !otherTip && amend,
    strike: moment && !otherTip && (() => command(HISTORY.strike, step)),
    insert:
      !otherTip &&
      (() =>
        askFor({
          label: `Insert after step ${step}:`,
          hint: "a command",
          onSubmit: (text) => command(HISTORY.insert, step + 1, text),
        })),
    fork: !otherTip && (() => askFor({ label: "Name for the copy:", onSubmit: andClose(fork) })),
    lines: () => offerLines(board, playhead),
    recall: otherTip && (() => command(HISTORY.recall, encounter.history.otherLines().reverse().indexOf(otherTip) + 1)),
    select({ name }) {
      view.set({ selectedId: lettered(fight, name).id, swapped: true });
      onShowSheet(true);
    },
    back: () => (otherTip ? playhead.follow(undefined) : onLeave()),
    help: board.help,
  });
  const label = moment ? [span(`Step ${step}: `, "warn"), span(written)] : [span("Before the first step.", "warn")];
  return (
    <Prompt
      idle
      label={label}
      keys={keys}
      onKey={(key) => boundTo(bindKeys("Timeline", whilePlaying), key) ?? playhead.play(false)}
    />
  );
}

function offerLines({ session: { encounter }, screen }: Board, playhead: Playhead): void {
  const tips = encounter.history.otherLines().reverse().slice(0, MOST_LINES_LISTED);
  if (tips.length === 0) throw new Problem("There are no other lines of play: nothing has been undone or amended.");
  const options = tips.map((tip, index) => {
    const [parting = tip] = encounter.history.branchTo(tip);
    return {
      value: `${index + 1}`,
      detail: `steps ${parting.number} to ${tip.number}: ${plain(inOneLine(passagesOf(encounter, parting)))}`,
    };
  });
  const submit = (value: string): void => {
    playhead.follow(tips[Number(value) - 1]);
    screen.finish();
  };
  screen.ask(
    <ListPrompt
      title="Lines of play that were undone or replaced, latest first"
      label="Look at line:"
      options={options}
      onSubmit={submit}
    />,
  );
}
