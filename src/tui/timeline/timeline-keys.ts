import { copyEncounter } from "../../app/encounters";
import { commandText } from "../../app/exports";
import { HISTORY_VERBS } from "../../app/history-verbs";
import { inOneLine, passagesOf } from "../../app/narration";
import { Problem } from "../../engine/problem";
import { plain, span } from "../../engine/text";
import { counted } from "../../engine/words";
import { readNumber } from "../../language/numbers";
import { exactWords, verbNamed } from "../../language/request";
import { begin } from "../board/action";
import { type Bound, bind, direction } from "../keymap";
import { listPrompt } from "../prompts/list";
import { type TextAsking, textPrompt } from "../prompts/text";
import type { Prompt } from "../screen";
import type { Timeline } from "./timeline";

export function timelineKeys(timeline: Timeline): Bound[] {
  const { playhead, encounter, desk } = timeline;
  const { step, moment, otherTip } = playhead;
  const { history } = encounter;
  const askFor = (asking: TextAsking): void => timeline.ask(textPrompt(timeline, asking));
  const andClose =
    (use: (text: string) => void) =>
    (text: string): void => {
      use(text);
      timeline.finish();
    };
  const command = (verb: string, ...words: (string | number)[]): void => {
    encounter.claim("tracker");
    begin(timeline, { verb: verbNamed(HISTORY_VERBS, verb), words: exactWords(...words), pairs: {} });
  };
  const search = (text: string): void => {
    timeline.sought = text;
    if (!playhead.search(text)) throw new Problem(`No step mentions "${text}".`);
  };
  const amend = (): void => {
    const answers = Object.entries(moment?.step.answers ?? {}).map(
      ([key, value]) => `${key.replace(/^\w{10}\./, "")}=${value}`,
    );
    const context = [span(moment ? commandText(encounter, moment) : ""), span(`  ${answers.join(" ")}`, "faint")];
    askFor({
      label: `Amend step ${step}:`,
      hint: "key=value, such as target=NAME or roll=12, or a whole command",
      context: () => context,
      submit: (text) => command("amend", step, text),
    });
  };
  const fork = (name: string): void => {
    copyEncounter(encounter, name, step);
    timeline.say(`Copied ${counted(step, "step")} to "${name}". It is on the home screen.`);
  };

  return bind("Timeline", {
    step: (key) => playhead.goTo(step + direction(key)),
    turn: (key) => playhead.seek(direction(key), "turnBegan"),
    round: (key) => playhead.seek(direction(key), "roundBegan", "fightEnded"),
    jump: (key) => playhead.goTo(direction(key) < 0 ? 0 : playhead.line.length),
    play: {
      run: () => (playhead.playing ? playhead.pause() : playhead.play()),
      hint: playhead.playing ? "pause" : "play",
    },
    speed: (key) => playhead.changeSpeed(direction(key)),
    number: ({ name }) =>
      askFor({
        label: "Go to step:",
        initial: name,
        submit: andClose((text) => playhead.goTo(readNumber("The step", text, [0, playhead.line.length]))),
      }),
    search: () => askFor({ label: "Search for:", submit: andClose(search) }),
    again: timeline.sought !== "" && (() => search(timeline.sought)),
    amend: moment && !otherTip && amend,
    strike: moment && !otherTip && (() => command("strike", step)),
    insert:
      !otherTip &&
      (() =>
        askFor({
          label: `Insert after step ${step}:`,
          hint: "a command",
          submit: (text) => command("insert", step + 1, text),
        })),
    fork: !otherTip && (() => askFor({ label: "Name for the copy:", submit: andClose(fork) })),
    lines: () => timeline.ask(linesPrompt(timeline)),
    recall: otherTip && (() => command("recall", history.otherLines().reverse().indexOf(otherTip) + 1)),
    select: ({ name }) => timeline.showSheet(name),
    swap: () => timeline.swapPanes(),
    back: () => (otherTip ? playhead.follow(undefined) : desk.back()),
    help: () => timeline.help(),
  });
}

const MOST_LINES_LISTED = 200;

function linesPrompt(timeline: Timeline): Prompt {
  const { encounter, playhead } = timeline;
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
    timeline.finish();
  };
  return listPrompt(timeline, {
    title: "Lines of play that were undone or replaced, latest first",
    label: "Look at line:",
    options,
    submit,
  });
}
