import { type Context, createContext, use } from "react";
import { Seats } from "../../phones/seats";
import type { Share } from "../../phones/share";
import { Sharing } from "../../phones/sharing";
import { useStore } from "../hooks";

export const SharingContext: Context<Sharing> = createContext(new Sharing());

const NO_SEATS = new Seats();

export function useSharing(): Seats["state"] & { sharing: Sharing; share: Share | undefined } {
  const sharing = use(SharingContext);
  const { share } = useStore(sharing);
  return { sharing, share, ...useStore(share?.seats ?? NO_SEATS) };
}
