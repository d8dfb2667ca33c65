import { fieldNamed } from "../../engine/forms";
import type { Form } from "../../engine/system";
import { foldKeyword } from "../../engine/words";

/** Health as a stat block gives it: "5/30" is both figures, and a Health with nothing to measure it against is the maximum. */
export function withHealthAsMeant(form: Form, entry: unknown): { entry: unknown; takenForMaximum?: boolean } {
  if (typeof entry !== "object" || entry === null || Array.isArray(entry)) return { entry };
  const written = Object.entries(entry).filter(([, value]) => value !== null && value !== "");
  const gives = (key: string): string | undefined => fieldNamed(form, key)?.path.at(-1);
  const [only, another] = written.filter(([key]) => gives(key) === "hp" || gives(key) === "health");
  if (!only || another) return { entry };
  const [key, value] = only;
  const others = Object.fromEntries(
    Object.entries(entry).filter(([other]) => gives(other) !== "hp" && gives(other) !== "health"),
  );
  const [, health, hp] = /^\s*(\d+)\s*(?:\/|of)\s*(\d+)\s*$/.exec(String(value)) ?? [];
  if (hp) return { entry: { ...others, hp, health } };
  const keys = written.flatMap(([other, held]) => (gives(other) === "stats" ? Object.keys(Object(held)) : [other]));
  const alone = foldKeyword(key) === "health" && Number(value) > 0 && !keys.some((other) => gives(other) === "con");
  return alone ? { entry: { ...others, hp: value }, takenForMaximum: true } : { entry };
}
