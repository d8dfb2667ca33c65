import { describeItem } from "../../engine/inventory";
import type { Card } from "../../engine/text";
import { blankRow, listRow } from "../common/sheet-rows";
import type { Gear, Role } from "./character";

export function describeGear(gear: Gear): string {
  const use = gear.weapon ?? (gear.armor && `armor ${gear.armor}`);
  return describeItem(gear) + (use ? ` (${use})` : "");
}

export function roleCard({ name, skills, items, money, notes }: Role): Card {
  const rows = [blankRow("Skills", skills), blankRow("Kit", items.map(describeGear)), blankRow("Money", [money])];
  return { title: name, rows: [...rows, ...listRow("Notes", [notes])] };
}
