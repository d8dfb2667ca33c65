import { Store } from "../app/store";

/** A phone, by the token that it made for itself, and the member of the party whom it plays or asks to. */
export interface Claim {
  readonly phone: string;
  readonly member: string;
  readonly name: string;
}

interface Seating {
  readonly seated: readonly Claim[];
  /** For the GM to allow, oldest first. */
  readonly asking: readonly Claim[];
  /** A token for each page that is open. */
  readonly pages: readonly string[];
}

export const MOST_ASKING = 16;

/** Who plays whom. A seat goes with its character from one encounter to the next. */
export class Seats extends Store<Seating> {
  constructor() {
    super({ seated: [], asking: [], pages: [] });
  }

  seatOf(phone: string): Claim | undefined {
    return this.state.seated.find((claim) => claim.phone === phone);
  }

  isTaken(member: string): boolean {
    return this.state.seated.some((claim) => claim.member === member);
  }

  ask(claim: Claim): void {
    this.release(claim.phone);
    this.set({ asking: [...this.state.asking, claim] });
  }

  /** The first who is asking takes the seat, from any phone that had it. */
  allow(): void {
    const [claim, ...asking] = this.state.asking;
    if (claim)
      this.set({ asking, seated: [...this.state.seated.filter(({ member }) => member !== claim.member), claim] });
  }

  /** Frees its seat, or refuses what it asked for. */
  release(phone: string): void {
    const others = (claims: readonly Claim[]): Claim[] => claims.filter((claim) => claim.phone !== phone);
    this.set({ seated: others(this.state.seated), asking: others(this.state.asking) });
  }

  /** Returns what to call when the page has gone. */
  opened(phone: string): () => void {
    this.set({ pages: [...this.state.pages, phone] });
    return () => this.set({ pages: this.state.pages.toSpliced(this.state.pages.indexOf(phone), 1) });
  }
}
