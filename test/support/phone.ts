import { randomBytes } from "node:crypto";

export const LINK = /http:\/\/127\.0\.0\.1:\d+\/\w{22}/;

/** Reads a page's stream, as a browser would. */
export class Phone {
  readonly address: string;
  /** Every byte that it has been sent. */
  heard = "";
  state;
  private readonly closer = new AbortController();

  constructor(
    link: string,
    readonly token = randomBytes(16).toString("hex"),
    private readonly onState = () => {},
  ) {
    this.address = `${link}/${token}`;
  }

  async open() {
    const { body } = await fetch(this.address, { signal: this.closer.signal });
    void this.read(body).catch(() => {});
    while (!this.state) await new Promise((resolve) => setTimeout(resolve, 2));
    return this;
  }

  private async read(body) {
    let unread = "";
    for await (const text of body.pipeThrough(new TextDecoderStream())) {
      this.heard += text;
      const messages = (unread + text).split("\n\n");
      unread = messages.pop();
      for (const message of messages.filter((one) => one.startsWith("data: "))) {
        this.state = JSON.parse(message.slice("data: ".length));
        this.onState();
      }
    }
  }

  post(body: string, headers = {}) {
    return fetch(this.address, { method: "POST", headers: { "content-type": "application/json", ...headers }, body });
  }

  /** Gives the problem, if there was one. */
  async send(message: object) {
    const reply = await (await this.post(JSON.stringify(message))).text();
    this.heard += reply;
    return JSON.parse(reply).problem;
  }

  act(offer: string, targets = [], typed = "") {
    return this.send({ do: "act", offer, targets, typed });
  }

  close() {
    this.closer.abort();
  }
}

/** The GM's keys are passed over for a moment after a phone has got in first. */
export const afterAPause = () => new Promise((resolve) => setTimeout(resolve, 600));
