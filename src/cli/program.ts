import { Command, InvalidArgumentError, Option } from "commander";
import { description, version } from "../../package.json";

const RULES = "habeltop, habeltop-draft or hairoru";

function wholeNumber(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

function portNumber(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("It must be from 0 to 65535.");
  return Number(text);
}

/** Each command's code is loaded only when it runs: `show` never loads Ink, nor `roll` any game. */
function lazily<M, K extends keyof M>(load: () => Promise<M>, name: K): (...args: unknown[]) => Promise<void> {
  return async (...args) => {
    await ((await load())[name] as (...given: unknown[]) => unknown)(...args);
  };
}

const screens = (): Promise<typeof import("./screens")> => import("./screens");
const managing = (): Promise<typeof import("./managing")> => import("./managing");
const files = (): Promise<typeof import("./files")> => import("./files");

export function program(): Command {
  const fray = new Command("fray")
    .description(description)
    .version(version)
    .exitOverride()
    .showHelpAfterError("Try: fray --help");
  const command = (usage: string, summary: string): Command => fray.command(usage).description(summary);
  const seed = (): Option => new Option("--seed <N>", "repeat the same dice").argParser(wholeNumber);
  const at = (): Option => new Option("--at <STEP>", "as it stood after that step").argParser(wholeNumber);
  const json = (): Option => new Option("--json", "print JSON");

  const onAddress = (screen: Command): Command =>
    screen
      .option("--host <HOST>", "the address to share on; by default, this machine's on the local network")
      .addOption(new Option("--port <N>", "the port to share on; by default, any that is free").argParser(portNumber));
  const sharable = (screen: Command): Command =>
    onAddress(screen.option("--share", "serve the players' page, for their phones"));

  onAddress(command("home", "the party and its encounters; the same as plain fray")).action(lazily(screens, "home"));
  sharable(command("demo", "a ready fight in the tracker"))
    .option("--rules <RULES>", RULES)
    .addOption(seed())
    .action(lazily(screens, "demo"));
  command("new <NAME>", "create an encounter, and open it in a terminal")
    .option("--rules <RULES>", RULES)
    .option("--rule <NAME=VALUE>", "set a house rule", (rule: string, rules: string[] = []) => [...rules, rule])
    .option("--campaign <NAME>", "by default, the one last played under its rules")
    .addOption(seed())
    .action(lazily(managing, "create"));
  command("campaign <NAME>", "create a campaign; open, run, show and export take its name for its party")
    .option("--rules <RULES>", RULES)
    .action(lazily(managing, "campaign"));
  sharable(command("open <NAME>", "the tracker")).action(lazily(screens, "open"));
  command("replay <NAME>", "the timeline, which takes no lock until you amend a step").action(
    lazily(screens, "replay"),
  );
  command("watch [NAME]", "the players' screen; with no name it follows whatever is being played").action(
    lazily(screens, "watch"),
  );
  command("run <NAME> <SCRIPT>", "apply a script's commands, all or none; - reads standard input")
    .addOption(json())
    .action(lazily(() => import("./run"), "run"));
  command("show <NAME>", "print the state")
    .addOption(at())
    .addOption(json())
    .action(lazily(() => import("./show"), "show"));
  command("list", "print the encounters")
    .option("--archived", "the archived ones instead")
    .addOption(json())
    .action(lazily(() => import("./list"), "list"));
  command("copy <NAME> <NEW>", "fork a fight, or use a prepared one again")
    .addOption(at())
    .addOption(seed())
    .action(lazily(managing, "copy"));
  command("rename <NAME> <NEW>", "give an encounter or a campaign another name").action(lazily(managing, "rename"));
  command("archive <NAME>", "put an encounter away, or a campaign that has none left").action(
    lazily(managing, "archive"),
  );
  command("restore <NAME>", "bring one back from the archive").action(lazily(managing, "restore"));
  command("recover <NAME>", "copy all that is sound in a damaged log to a new encounter")
    .option("--rules <RULES>", "if the damage has taken the name of the rules")
    .action(lazily(managing, "recover"));
  command("import <FILE>", "add sheets to the library, or a log to the encounters")
    .option("--rules <RULES>", "for a sheet file that does not name its rules")
    .option("--name <NAME>", "for the encounter that a log becomes")
    .action(lazily(files, "importFile"));
  command("export <NAME>", "print the recap, the steps, the sheets or the log")
    .addOption(
      new Option("--format <FORMAT>", "md, unless the output file ends otherwise").choices([
        "md",
        "csv",
        "yaml",
        "log",
      ]),
    )
    .option("--output <FILE>", "write it to a file")
    .option("--players", "only what the players may know")
    .action(lazily(files, "exportEncounter"));
  command("schema", "print the JSON Schema of sheet files")
    .option("--rules <RULES>", RULES)
    .action(lazily(files, "schema"));
  command("sim <NAME>", "forecast a fight by playing it many times")
    .addOption(new Option("--runs <N>", "how many fights (default: 10000)").argParser(wholeNumber))
    .addOption(
      new Option("--targeting <HOW>", "whom each one attacks").choices(["spread", "focused"]).default("spread"),
    )
    .option("--balance [ENEMY]", "chart the odds as an enemy's number and health change")
    .addOption(seed())
    .addOption(json())
    .action(lazily(() => import("./sim"), "sim"));
  command("roll <DICE...>", "roll dice, such as 2d6+1 or 4d6kh3")
    .addOption(seed())
    .allowUnknownOption()
    .action(lazily(() => import("./roll"), "roll"));
  return fray;
}
