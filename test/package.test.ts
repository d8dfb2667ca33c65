import { expect, test } from "vitest";
import { engines, scripts } from "../package.json";

test("no script leans on how || and && bind, which differs between sh and cmd.exe", () => {
  const outsideBrackets = (script: string) => script.replace(/"[^"]*"/g, "").replace(/\([^()]*\)/g, "");
  expect(
    Object.values(scripts)
      .map(outsideBrackets)
      .filter((script) => script.includes("||") && script.includes("&&")),
  ).toEqual([]);
});

test("Node 21 to 22.1, which lack zlib.crc32, are excluded", () => {
  expect(engines.node).toBe("^20.20 || >=22.2");
});
