import type { SSEStreamingApi } from "hono/streaming";
import type { Seats } from "./seats";
import type { Tracker } from "./share";
import type { Table } from "./table";

/** Often enough that a page can tell a quiet table from a lost connection. */
const HEARTBEAT_MS = 15_000;

interface Page {
  readonly phone: string;
  readonly stream: SSEStreamingApi;
  sent?: string;
  /** One that is not reading is sent nothing more, and then only the latest. */
  busy?: boolean;
  behind?: boolean;
}

/** Keeps every open page up to date. A page hears nothing of a step that changes nothing for it. */
export class Broadcast {
  private readonly pages = new Set<Page>();
  private readonly stops: (() => void)[];
  private unfollow: (() => void) | undefined;
  private due: NodeJS.Immediate | undefined;

  constructor(
    tracker: Tracker,
    private readonly seats: Seats,
    private readonly table: Table,
  ) {
    const follow = (): void => {
      this.unfollow?.();
      this.unfollow = tracker.state.session?.subscribe(this.schedule);
      this.schedule();
    };
    const heartbeat = setInterval(() => {
      for (const page of this.pages) this.write(page, { event: "beat", data: "" });
    }, HEARTBEAT_MS);
    this.stops = [tracker.subscribe(follow), seats.subscribe(this.schedule), () => clearInterval(heartbeat)];
    follow();
  }

  get size(): number {
    return this.pages.size;
  }

  /** Settles when the page has gone. */
  async serve(phone: string, stream: SSEStreamingApi): Promise<void> {
    const page = { phone, stream };
    this.pages.add(page);
    const gone = this.seats.opened(phone);
    await new Promise<void>((resolve) => stream.onAbort(resolve));
    this.pages.delete(page);
    gone();
  }

  close(): void {
    for (const stop of [...this.stops, this.unfollow]) stop?.();
    clearImmediate(this.due);
  }

  /** After the GM's own frame, and once however many changes a key makes. */
  private readonly schedule = (): void => {
    this.due ??= setImmediate(() => {
      this.due = undefined;
      for (const page of this.pages) this.update(page);
    });
  };

  private update(page: Page): void {
    page.behind = page.busy;
    if (page.busy) return;
    const data = JSON.stringify(this.table.stateFor(page.phone));
    if (data === page.sent) return;
    page.sent = data;
    this.write(page, { data });
  }

  private write(page: Page, message: { event?: string; data: string }): void {
    if (page.busy) return;
    page.busy = true;
    void page.stream.writeSSE(message).then(() => {
      page.busy = false;
      if (page.behind) this.update(page);
    });
  }
}
