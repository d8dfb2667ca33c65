import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import os from "node:os";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import { secureHeaders } from "hono/secure-headers";
import { streamSSE } from "hono/streaming";
import { customAlphabet } from "nanoid";
import { renderUnicodeCompact } from "uqr";
import * as z from "zod";
import { attempt } from "../engine/problem";
import { cannotListen, linkTo, localAddress, THIS_MACHINE } from "./address";
import { Broadcast } from "./broadcast";
import { limitConnections, limitsRate, needsSecret, PAGE_LIMITS, refusesOtherSites } from "./guards";
import { LONGEST_TEXT, type Message, type Reply } from "./protocol";
import type { Seats } from "./seats";
import type { Address, Share, Tracker } from "./share";
import { Table } from "./table";

/** 131 bits, in letters that no chat program takes for the end of a link. */
const newSecret = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 22);

const PHONE = ":phone{[0-9a-f]{32}}";
const TYPES = { "page.js": "text/javascript", "page.css": "text/css" } as const;
const EVERY_ADDRESS = ["0.0.0.0", "::"];

export async function serve(tracker: Tracker, seats: Seats, { host: asked, port = 0 }: Address): Promise<Share> {
  const local = localAddress(os.networkInterfaces());
  const host = asked ?? local ?? THIS_MACHINE;
  const secret = newSecret();
  const table = new Table(tracker, seats);
  const broadcast = new Broadcast(tracker, seats, table);
  const patience = PAGE_LIMITS.seconds * 1_000;
  const server = createServer(
    {
      maxHeaderSize: PAGE_LIMITS.headerBytes,
      headersTimeout: patience,
      requestTimeout: patience,
      connectionsCheckingInterval: patience,
    },
    getRequestListener(routes(secret, table, broadcast).fetch),
  );
  limitConnections(server);
  const close = (): void => {
    broadcast.close();
    server.close().closeAllConnections();
  };
  await once(server.listen(port, host), "listening").catch((error) => {
    close();
    throw cannotListen(error, host, port);
  });
  // A failure to accept one connection is no reason to stop a fight.
  server.on("error", () => {});
  const link = linkTo(
    EVERY_ADDRESS.includes(host) ? (local ?? THIS_MACHINE) : host,
    (server.address() as AddressInfo).port,
    secret,
  );
  return {
    link,
    code: renderUnicodeCompact(link, { border: 2, invert: true }).split("\n"),
    seats,
    notice:
      asked || local
        ? undefined
        : "No local network was found, so only this machine can open it. --host gives an address.",
    close,
  };
}

function routes(secret: string, table: Table, broadcast: Broadcast): Hono<{ Bindings: HttpBindings }> {
  const own = ["'self'"];
  const app = new Hono<{ Bindings: HttpBindings }>()
    .use(limitsRate(), needsSecret(secret), refusesOtherSites)
    .use(
      secureHeaders({
        strictTransportSecurity: false,
        crossOriginOpenerPolicy: false,
        originAgentCluster: false,
        contentSecurityPolicy: {
          defaultSrc: ["'none'"],
          scriptSrc: own,
          styleSrc: own,
          connectSrc: own,
          imgSrc: ["data:"],
          frameAncestors: ["'none'"],
        },
      }),
    )
    .onError((error, context) => ("getResponse" in error ? error.getResponse() : context.body(null, 500)));
  const page = app.basePath(`/${secret}`);
  page.get("/", (context) => context.html(shell(secret), 200, { "Cache-Control": "no-store" }));
  for (const [name, type] of Object.entries(TYPES)) {
    const content = fs.readFileSync(createRequire(import.meta.url).resolve(`#${name}`), "utf8");
    page.get(`/${name}`, compress(), (context) =>
      context.body(content, 200, {
        "Content-Type": `${type}; charset=utf-8`,
        "Cache-Control": "private, max-age=86400",
      }),
    );
  }
  page.get(`/${PHONE}`, (context) =>
    broadcast.size >= PAGE_LIMITS.pages || context.req.method !== "GET"
      ? context.body(null, 503)
      : streamSSE(context, (stream) => broadcast.serve(context.req.param("phone"), stream)),
  );
  const messages = messageForm();
  page.post(`/${PHONE}`, bodyLimit({ maxSize: PAGE_LIMITS.bodyBytes }), async (context) => {
    // No other site can send this type without first asking, and being refused.
    if (context.req.header("content-type") !== "application/json") return context.body(null, 415);
    const message = messages.safeParse(await context.req.json().catch(() => undefined));
    if (!message.success) return context.body(null, 400);
    const done = attempt(() => table.receive(context.req.param("phone"), message.data));
    return context.json<Reply>(done.ok ? {} : { problem: done.error });
  });
  return app;
}

function messageForm(): z.ZodType<Message> {
  const text = z.string().max(LONGEST_TEXT);
  const texts = z.array(text).max(500);
  return z.discriminatedUnion("do", [
    z.strictObject({ do: z.literal("sit"), name: text }),
    z.strictObject({ do: z.literal("leave") }),
    z.strictObject({ do: z.literal("answer"), question: text, typed: texts }),
    z.strictObject({ do: z.literal("withdraw"), question: text }),
    z.strictObject({ do: z.literal("act"), offer: text, targets: texts, typed: text }),
  ]);
}

function shell(secret: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>Fray</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/${secret}/page.css">
<div id="page"></div>
<script src="/${secret}/page.js"></script>
</html>`;
}
