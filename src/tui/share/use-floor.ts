import { use, useLayoutEffect } from "react";
import { LayerContext } from "../screen/screen";
import { SharingContext } from "./use-sharing";

/** While the GM is part of the way through an answer, no phone can take the question from under them. */
export function useFloor(typing: boolean): void {
  const sharing = use(SharingContext);
  const { onTop } = use(LayerContext);
  useLayoutEffect(() => {
    if (!typing || !onTop) return;
    sharing.gmIsTyping = true;
    return () => {
      sharing.gmIsTyping = false;
    };
  }, [sharing, typing, onTop]);
}
