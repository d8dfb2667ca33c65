import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { splitWords } from "../../src/language/words";
import { readSheetFile } from "../../src/storage/sheets/sheet-file";
import { fray } from "../support/program";
import { scratchFile } from "../support/table";
import { playWorkedFight } from "../support/worked-fight";

const pages = [
  "README.md",
  ...fs
    .readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const blocks = pages.flatMap((page) =>
  [...fs.readFileSync(page, "utf8").matchAll(/^```(\w*) ?(\S*)\n(.*?)^```/gms)].map(([, kind, rules, text]) => ({
    page,
    kind,
    rules,
    text,
  })),
);
const ofKind = (...kinds: string[]) => blocks.filter(({ kind }) => kinds.includes(kind));

test.each(ofKind("fray"))("a script in $page holds", ({ rules, text }) => {
  expect(playWorkedFight(rules, text).state.step).toBeGreaterThan(0);
});

test.each(ofKind("yaml", "csv"))("a $kind file in $page loads", ({ kind, rules, text }) => {
  expect(readSheetFile(scratchFile(`sheets.${kind}`, text)).system.id).toBe(rules);
});

test.each(ofKind("console"))("the shell prints what $page says", ({ text }) => {
  for (const [, input = "", command, output] of text.matchAll(/^\$ (?:echo '(.*)' \| )?fray (.*)\n((?:[^$].*\n)*)/gm)) {
    expect(
      fray(
        splitWords(command).map((word) => word.text),
        input,
      ).stdout,
    ).toBe(output);
  }
});

test.each(pages)("the links in %s lead somewhere", (page) => {
  const links = [...fs.readFileSync(page, "utf8").matchAll(/\]\(([^)#]+)[^)]*\)/g)].map(([, link]) =>
    path.join(path.dirname(page), link),
  );
  expect(links.filter((link) => !fs.existsSync(link))).toEqual([]);
});
