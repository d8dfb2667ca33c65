import { use, useLayoutEffect } from "react";
import type { Tracker } from "../../phones/share";
import { LayerContext } from "../screen/screen";
import { SharingContext } from "./use-sharing";

/** While the GM is part of the way through it, no phone can take the question, or the turn, from under them. */
export function useGmIsTyping(what: Tracker["gmIsTyping"], begun: boolean): void {
  const sharing = use(SharingContext);
  const { onTop } = use(LayerContext);
  useLayoutEffect(() => {
    if (!begun || !onTop) return;
    sharing.gmIsTyping = what;
    return () => {
      sharing.gmIsTyping = undefined;
    };
  }, [sharing, what, begun, onTop]);
}
