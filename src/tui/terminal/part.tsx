import { type ReactElement, useLayoutEffect } from "react";
import { type PartName, useTerminal } from "./context";

/** One band of the window. In a terminal it is drawn in an Ink root of its own, which no context reaches; elsewhere, in place. */
export function Part({ name, children }: { name: PartName; children: ReactElement }): ReactElement | null {
  const { show } = useTerminal();
  useLayoutEffect(() => show?.(name, children));
  return show ? null : children;
}
