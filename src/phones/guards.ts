import { timingSafeEqual } from "node:crypto";
import type { Server } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";

export const PAGE_LIMITS = {
  /** Open pages. */
  pages: 32,
  connections: 128,
  connectionsFromOne: 48,
  /** From one address: how many at once, and then how many a second. */
  requests: { burst: 100, rate: 20 },
  bodyBytes: 4_096,
  headerBytes: 8_192,
  /** For a request to arrive whole. */
  seconds: 5,
} as const;

export type Guard = MiddlewareHandler<{ Bindings: HttpBindings }>;

/** Whoever lacks it learns nothing, not even that this is Fray. */
export function needsSecret(secret: string): Guard {
  const wanted = Buffer.from(secret);
  return async (context, next) => {
    const given = Buffer.from(context.req.path.split("/")[1] ?? "");
    return given.length === wanted.length && timingSafeEqual(given, wanted) ? next() : context.body(null, 404);
  };
}

/** Another site may link to the page, and do no more. */
export const refusesOtherSites: Guard = async (context, next) => {
  const { origin, host, "sec-fetch-site": site = "none", "sec-fetch-dest": use } = context.req.header();
  const isOwn =
    (!origin || origin === `http://${host}`) && (["none", "same-origin"].includes(site) || use === "document");
  return isOwn ? next() : context.body(null, 403);
};

export function limitsRate(): Guard {
  const { burst, rate } = PAGE_LIMITS.requests;
  const allowances = new Map<string | undefined, { left: number; at: number }>();
  return async (context, next) => {
    const [address, now] = [context.env.incoming.socket.remoteAddress, performance.now()];
    const refilled = ({ left, at }: { left: number; at: number }): number => left + ((now - at) / 1_000) * rate;
    for (const [other, allowance] of allowances) if (refilled(allowance) >= burst) allowances.delete(other);
    const left = refilled(allowances.get(address) ?? { left: burst, at: now });
    allowances.set(address, { left: Math.max(0, left - 1), at: now });
    return left >= 1 ? next() : context.body(null, 429, { Connection: "close" });
  };
}

/** So that no one device can take them all. */
export function limitConnections(server: Server): void {
  const counts = new Map<string | undefined, number>();
  server.maxConnections = PAGE_LIMITS.connections;
  server.on("connection", (socket) => {
    const { remoteAddress: address } = socket;
    const count = (more: number): number => counts.set(address, (counts.get(address) ?? 0) + more).get(address) ?? 0;
    socket.on("close", () => count(-1) || counts.delete(address));
    if (count(1) > PAGE_LIMITS.connectionsFromOne) socket.destroy();
  });
}
