import type { Session } from "../app/session";
import { Store } from "../app/store";
import { Problem } from "../engine/problem";
import { Seats } from "./seats";
import type { Address, SharingState, Tracker } from "./share";

/** The tracker's side of the players' page. Nothing listens, and no server code is loaded, until `start`. */
export class Sharing extends Store<SharingState> implements Tracker {
  gmIsTyping: Tracker["gmIsTyping"];
  private starting = false;

  constructor(private readonly address: Address = {}) {
    super({ live: false });
  }

  async start(): Promise<void> {
    if (this.state.share || this.starting) return;
    this.starting = true;
    this.set({ problem: undefined });
    try {
      const { serve } = await import("./server");
      this.set({ share: await serve(this, new Seats(), this.address) });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.set({ problem: error.message });
    } finally {
      this.starting = false;
    }
  }

  /** The link is dead from then on, and every seat is free. */
  stop(): void {
    this.state.share?.close();
    this.set({ share: undefined });
  }

  follow(session: Session | undefined): void {
    if (session) session.isSeated = (who) => this.state.share?.seats.isTaken(who.member) === true;
    this.set(session ? { session, live: true } : { live: false });
  }
}
