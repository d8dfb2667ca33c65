export interface Binding {
  /** Key names, or the ranges `A-Z`, `a-z` and `0-9`. */
  readonly keys: readonly string[];
  readonly help: string;
  /** Its word in the footer, if it has a place there. */
  readonly hint?: string;
  /** It keeps the right of the footer, however many others there are. */
  readonly pinned?: boolean;
}

const key = (keys: string, help: string, hint?: string): Binding => ({ keys: keys.split(" "), help, hint });

const HELP: Binding = { ...key("?", "Help", "help"), pinned: true };
const BACK = key("esc", "Step back", "back");
const MOVE = key("up down", "Move through the list");
const SCROLL_SHEET = key("] [", "Scroll a sheet that does not fit");
const ZOOM = key("(", "Tell each of a group's attacks in the log, or only their outcome");
const PAGE = key("pageup pagedown", "Move by a page");

/** Every key of every screen. The footer, the help and the docs are all made from this; each game adds its verbs' keys. */
export const KEYS = {
  Tracker: {
    next: key("space", "Start the fight, or pass the turn on", "next"),
    allPass: key(">", "Pass the turn on for the whole group that is up", "all pass"),
    end: key("e", "End the fight", "end"),
    go: key("g", "Play the enemies' turns as the forecast would, beginning with the move that is shown", "go"),
    allow: key("$", "Let the phone that is asking play its character", "allow"),
    takeOver: key("%", "Answer what a player's action is waiting for", "answer"),
    force: key("!", "Do what a rule has just refused", "force"),
    damage: key("0-9", "Damage the selected: a number or dice", "damage"),
    undo: key("u", "Undo", "undo"),
    add: key("n", "Add from the library, bring in the party, or make someone new", "add"),
    menu: key("enter", "Every command, with the selected one acting", "more"),
    command: key(":", "The command line", "command"),
    redo: key("y", "Redo", "redo"),
    heal: key("+", "Heal the selected", "heal"),
    react: key("x", "The selected one attacks, out of turn", "react"),
    fix: key("f", "Fix the last step that changed the selected one's health or conditions", "fix"),
    timeline: key("t", "The timeline", "timeline"),
    sheet: key("i", "Read and edit the selected sheet", "sheet"),
    cues: key(";", "Cues: set something for later, or cancel it", "cues"),
    forecast: key("w", "Forecast: who wins from here?", "forecast"),
    dice: key("d", "Dice mode: ask (the party's are typed), auto or manual", "dice"),
    share: key("&", "Share the fight with the players' phones, and see who has a seat", "phones"),
    summary: key("=", "The summary, and the loot; in camp, write the story so far to a file"),
    select: key("A-Z", "Select the one with that letter. Past Z come .A to .Z, and then #AA"),
    move: key("up down left right", "Select the row above or below; left and right go through a group one by one"),
    find: key("/", "Select by name"),
    mark: key(",", "Mark the selected row, to act on several"),
    markGroup: key("*", "Mark the selected one's whole group"),
    unmark: key("esc", "Clear the marks, and select whoever is acting"),
    swap: key("tab", "In a narrow window, swap the log for the sheet"),
    scroll: key("pageup pagedown", "Scroll the log"),
    scrollSheet: SCROLL_SHEET,
    zoom: ZOOM,
    camp: key("p", "Once the fight is over, go to the party's camp", "camp"),
    home: key("b", "Back to the home screen"),
    quit: key("q", "Quit; everything is already saved", "quit"),
    help: HELP,
  },
  Target: {
    pick: key("A-Z a-z", "Pick the row with that letter", "pick"),
    accept: key("enter", "Pick the highlighted row, or those marked", "accept"),
    option: key("0-9 tab", "Choose the weapon or attack", "with"),
    edge: key("+ -", "Advantage or disadvantage", "adv/dis"),
    mark: key(",", "Mark several: letters then mark rather than pick", "several"),
    markGroup: key("*", "Mark the highlighted one's whole group"),
    more: key(":", "Add options, such as range=60", "options"),
    back: BACK,
    move: key("up down left right", "Highlight the row above or below, or the next of a group"),
    find: key("/", "Highlight by name"),
    help: HELP,
  },
  Question: {
    pick: key("a-z 0-9 + -", "Choose the option with that key"),
    digit: key("0-9", "In a form, give that number and go on"),
    accept: key("enter", "Take what is typed or highlighted; with nothing typed, roll the dice", "accept"),
    back: BACK,
    decline: key("esc", "At a cue, pass it over", "pass it over"),
    retreat: key("backspace", "At a cue, step back", "back"),
    dice: key("tab", "At a roll, switch the dice mode", "dice mode"),
    complete: key("tab", "At a file, complete its path", "complete"),
    look: key("A-Z", "Look at another sheet; the question waits", "look"),
    scrollSheet: SCROLL_SHEET,
    move: MOVE,
    page: PAGE,
    help: HELP,
  },
  "A d20": {
    edge: key("a d", "Advantage or disadvantage"),
    sign: key("+ -", "And then a digit: add that to the roll, or take it off"),
    against: key("v", "In a check, give an opponent or a number to beat"),
    skill: key("a-z", "Count the skill with that letter, or leave it out"),
  },
  Move: {
    pick: key("A-Z a-z", "Move toward the one with that letter, by the feet typed or as far as is allowed", "go"),
    away: key("- tab", "Away from them instead", "toward/away"),
    accept: key("enter", "Use up the feet typed, and stay on the same spot", "aside"),
    back: BACK,
    help: HELP,
  },
  Confirm: { accept: key("enter y", "Go on", "yes"), back: key("esc n", "Step back", "no") },
  "Command line": {
    accept: key("enter", "Run it", "run"),
    complete: key("tab shift+tab", "Complete the word", "complete"),
    history: key("up down", "Earlier commands", "history"),
    back: BACK,
  },
  Library: {
    accept: key("enter", "Add; after the name, x3 adds three and hp=9 changes a field", "add"),
    start: key("space", "With nothing typed, start the fight", "start"),
    move: key("up down", "Move through the list", "choose"),
    page: PAGE,
    back: key("esc", "Back to the tracker", "done"),
    help: HELP,
  },
  Sheet: {
    accept: key("enter", "Change the field, or open the entry", "edit"),
    number: key("0-9 -", "Start typing a new number"),
    remove: key("delete backspace", "Clear the field, or remove the entry", "remove"),
    force: key("!", "Do what a rule has just refused", "force"),
    undo: key("u", "Undo", "undo"),
    jump: key("a-z", "Go to the next field that starts with that letter", "go to field"),
    move: MOVE,
    page: PAGE,
    scrollSheet: SCROLL_SHEET,
    back: BACK,
    help: HELP,
  },
  Page: {
    accept: key("enter", "Apply the amendment that is shown", "apply"),
    balance: key("b", "In the forecast, chart the odds with more or fewer of an enemy", "balance"),
    targeting: key("t", "In the forecast, switch between spread and focused attacks", "targeting"),
    move: key("up down", "Scroll", "scroll"),
    page: key("pageup pagedown space", "Scroll by a page"),
    back: key("esc q ?", "Close", "close"),
  },
  Balance: {
    move: key("up down", "Choose a number, or a health", "choose"),
    apply: key("enter", "Make it so", "apply"),
    another: key("tab", "The next kind of enemy", "next enemy"),
    back: key("esc q", "Close", "close"),
  },
  Summary: {
    give: key("A-Z", "Hand the highlighted loot to the one with that letter", "give"),
    split: key("s", "Split it among the party", "split"),
    all: key("a", "Hand all that is left to one of them", "all to one"),
    recap: key("w", "Write the recap to a file, fit for the players to read", "write recap"),
    undo: key("u", "Undo", "undo"),
    move: MOVE,
    page: key("pageup pagedown", "Scroll the summary"),
    back: key("esc q =", "Close", "close"),
    help: HELP,
  },
  Phones: {
    allow: key("y $", "Let the phone that is asking play its character", "allow"),
    refuse: key("n", "Refuse it", "refuse"),
    free: key("1-9", "Free the seat with that number", "free a seat"),
    stop: key("x", "Stop sharing: the link is dead, and every seat is free", "stop sharing"),
    back: key("esc q &", "Close this, and go on sharing", "close"),
  },
  Timeline: {
    step: key("left right", "A step back or on", "step"),
    turn: key("up down", "A turn back or on", "turn"),
    round: key("pageup pagedown", "A round back or on", "round"),
    play: key("space", "Play or pause", "play"),
    back: key("esc t q", "Leave the timeline", "leave"),
    recall: key("r", "Return to the line of play that is shown", "return to it"),
    amend: key("a", "Amend this step", "amend"),
    strike: key("s", "Strike this step", "strike"),
    insert: key("i", "Insert a command after this step", "insert"),
    lines: key("l", "Lines of play that were undone or replaced", "other lines"),
    search: key("/", "Search the log, backwards", "search"),
    again: key("n", "The match before this one"),
    jump: key("home end", "The first or the last step", "ends"),
    number: key("0-9", "Go to a step by its number"),
    speed: key("+ -", "Play faster or slower", "speed"),
    fork: key("c", "Copy the fight, up to this step, to a new encounter"),
    select: key("A-Z", "Show that one's sheet"),
    swap: key("tab", "Swap the chart for the sheet, or in a narrow window for the log", "chart"),
    scrollSheet: SCROLL_SHEET,
    zoom: ZOOM,
    help: HELP,
  },
  Home: {
    open: key("enter", "Open the encounter, or restore it from the archive", "open"),
    create: key("n", "A new encounter", "new"),
    camp: key("p", "The party's camp: new characters, rest, treatment, levelling", "party"),
    demo: key("d", "A demo fight", "demo"),
    next: key("tab", "The next campaign, where there are several", "next group"),
    search: key("/", "Search", "search"),
    copy: key("c", "Copy it, to run a prepared encounter again", "copy"),
    rename: key("r", "Rename it", "rename"),
    archive: key("a", "Archive it; with no encounters left, the campaign", "archive"),
    shelf: key("v", "Switch between the encounters and the archive", "view archive"),
    replay: key("t", "Its timeline", "timeline"),
    campaign: key("g", "A new campaign, for another group", "new group"),
    share: key("&", "Share with the players' phones"),
    quit: key("q", "Quit", "quit"),
    clear: key("esc", "Clear the search"),
    move: MOVE,
    page: PAGE,
    help: HELP,
  },
  "New encounter": {
    accept: key("enter", "Create it", "create"),
    rules: key("tab", "The next set of rules", "rules"),
    back: BACK,
  },
  Watch: { quit: key("q", "Quit", "quit") },
} as const;

export type Context = keyof typeof KEYS;

export const FIELD_KEYS =
  "In any text field: ←, →, Home, End, Ctrl-A, Ctrl-E, Ctrl-U, Ctrl-K and Ctrl-W; with Alt or Option, ←, → and Backspace go by words. Anywhere: Ctrl-C quits, Ctrl-Z suspends and Ctrl-L redraws.";

const NAMES: Readonly<Record<string, string>> = {
  up: "↑",
  down: "↓",
  left: "←",
  right: "→",
  pageup: "PgUp",
  pagedown: "PgDn",
  enter: "Enter",
  esc: "Esc",
  tab: "Tab",
  "shift+tab": "Shift-Tab",
  home: "Home",
  end: "End",
  delete: "Del",
  backspace: "Backspace",
};

export function keyNames(keys: readonly string[]): string[] {
  return keys.map((name) => NAMES[name] ?? name);
}
