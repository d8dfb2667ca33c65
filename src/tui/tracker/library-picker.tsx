import { Box } from "ink";
import { type ReactElement, use } from "react";
import { describeParty, offersFor, splitExtras, stockOf } from "../../app/library-offers";
import { emptyFight } from "../../engine/fight";
import { inNumber, namesOf } from "../../engine/groups";
import { reduce } from "../../engine/reducer";
import { span } from "../../engine/text";
import { exactWords, requestFor, withWords } from "../../language/request";
import { splitWords } from "../../language/words";
import { useBoard } from "../board/board";
import { CardPanel, cardOf } from "../board/sheet-panel";
import { OptionsPanel } from "../components/options-panel";
import { TextPanel } from "../components/panel";
import { useField } from "../field";
import { useHighlight, useLoaded } from "../hooks";
import { bindKeys } from "../keymap";
import { PANEL_INSET, type Size, split } from "../layout";
import { TextPrompt } from "../prompts/text-prompt";
import { Prompt } from "../screen/prompt";
import { wrap } from "../typesetting";
import { begin, startOrNext } from "./begin";
import { SetupForecastContext } from "./forecast";
import { SheetEditor } from "./sheet-editor";

export function LibraryPicker(): ReactElement {
  const board = useBoard();
  const { session, screen, fight } = board;
  const { encounter } = session;
  const { system } = encounter;
  const forecast = use(SetupForecastContext);
  const field = useField();
  const stock = useLoaded(() => stockOf(encounter), [encounter]);
  const offers = stock?.ok ? offersFor(stock.value, field.text, fight) : [];
  const { index, current, moves, moveTo } = useHighlight(offers, ({ value }) => value, field.text);
  // Reading another log can wait until someone looks at the party.
  const atParty = current?.verb === system.standard.party;
  const party = useLoaded(() => (atParty ? describeParty(encounter) : ""), [atParty]);

  const add = (name: string, extras: string): void =>
    begin(board, withWords(requestFor(system.standard.add, { words: exactWords(name) }), splitWords(extras)));
  const make = (name: string, side: string, extras: string): void => {
    add(name, /\bside=/.test(extras) ? extras : `${extras} side=${side}`);
    const ids = session.state.fight.combatants.filter(({ number }) => number >= fight.joined).map(({ id }) => id);
    if (ids[0] && !extras.includes("=")) screen.ask(<SheetEditor id={ids[0]} ids={ids} />, "staying");
  };
  const accept = (): void => {
    const { sheet, verb, side, name } = current ?? {};
    const [, extras] = splitExtras(field.text);
    if (sheet) add(sheet.name, extras);
    else if (verb) begin(board, withWords(requestFor(verb), splitWords(extras)));
    else if (side && name) make(name, side, extras);
    else if (side) screen.ask(<TextPrompt label="Name:" onSubmit={(typed) => make(typed, side, "")} />);
    field.set("");
    // The same one stays highlighted, so that Enter adds another.
    moveTo(sheet || verb === system.standard.create ? current?.value : undefined, "");
  };
  const start = (): void => {
    screen.stepBack();
    startOrNext(board);
  };

  const body = ({ width, height }: Size): ReactElement => {
    const [left, right] = split({ width, height: height - 3 }, 0.42);
    const alone = emptyFight(fight.houseRules);
    if (current?.sheet) reduce(system, alone, { type: "joined", who: "preview", character: current.sheet });
    const about = stock?.ok === false ? stock.error : (current?.about ?? (party?.ok ? party.value : party?.error));
    const here = `Here: ${namesOf(fight.combatants, inNumber) || "nobody yet"}`;
    return (
      <Box flexDirection="column">
        <Box>
          <OptionsPanel
            {...left}
            title="Library"
            options={offers.map(({ value, detail }) => ({ value, detail }))}
            focus={index}
          />
          {current?.sheet ? (
            <CardPanel {...right} card={cardOf(system, alone, alone.combatants[0])} />
          ) : (
            <TextPanel
              {...right}
              title={current?.value ?? ""}
              rows={wrap([span(about ?? "")], right.width - PANEL_INSET)}
            />
          )}
        </Box>
        <TextPanel width={width} height={3} title="Encounter" rows={[[span(here, "faint")]]} foot={forecast} />
      </Box>
    );
  };
  return (
    <Prompt
      label="Add:"
      field={field}
      takes={(text) => !" ?".includes(text) || field.text !== ""}
      ghost={field.text ? "" : "search, or type a new name; x3 adds three"}
      body={body}
      keys={bindKeys("Library", {
        accept,
        start: board.selected && fight.phase !== "fight" && !field.text && start,
        ...moves,
        back: screen.stepBack,
        help: board.help,
      })}
    />
  );
}
