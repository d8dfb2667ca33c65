import { once } from "node:events";
import net from "node:net";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { localAddress } from "../../src/phones/address";
import { PAGE_LIMITS } from "../../src/phones/guards";
import { Sharing } from "../../src/phones/sharing";
import { Phone } from "../support/phone";
import { shared } from "../support/sharing";
import { given } from "../support/table";

const share = () => shared(given("add Ada side=party", "add Wolf", "start ada=20"));
const statusOf = async (address: string, headers = {}) => (await fetch(address, { headers })).status;

function connect(link: string) {
  const socket = net.connect(Number(new URL(link).port), "127.0.0.1").on("error", () => {});
  onTestFinished(() => void socket.destroy());
  return socket.resume();
}

test("without the secret there is no data, and each sharing has a new one", async () => {
  const { link, sharing, phone } = await share();
  const { origin, pathname } = new URL(link);
  const { token } = await phone();
  for (const path of ["/", "/page.js", `/${token}`, pathname.slice(0, -1), `${pathname}x/${token}`]) {
    const response = await fetch(origin + path);
    expect([response.status, await response.text()]).toEqual([404, ""]);
  }
  sharing.stop();
  await expect(fetch(link)).rejects.toThrow();
  await sharing.start();
  expect([pathname, new URL(sharing.state.share.link).pathname]).toEqual([
    expect.stringMatching(/^\/\w{22}$/),
    expect.not.stringContaining(pathname),
  ]);
  expect(sharing.state.share.seats.state.seated).toEqual([]);
});

test("another site can link to the page, and do no more", async () => {
  const { link, phone, seats } = await share();
  const ada = await phone();
  const sit = '{"do":"sit","name":"Ada"}';
  expect([
    await statusOf(link, { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" }),
    await statusOf(ada.address, { origin: "http://other.test" }),
    await statusOf(`${link}/page.js`, { "sec-fetch-site": "cross-site", "sec-fetch-dest": "script" }),
    (await ada.post(sit, { origin: "http://other.test" })).status,
    (await ada.post(sit, { "content-type": "text/plain" })).status,
  ]).toEqual([200, 403, 403, 403, 415]);
  expect(seats.state.asking).toEqual([]);
});

test("the page loads nothing from elsewhere, and is under 100 kB compressed", async () => {
  const { link } = await share();
  const responses = await Promise.all(["", "/page.js", "/page.css"].map((path) => fetch(link + path)));
  expect(responses[0].headers.get("content-security-policy")).toContain("default-src 'none'; script-src 'self'");
  expect(responses[1].headers.get("content-encoding")).toBe("gzip");
  const texts = await Promise.all(responses.map((response) => response.text()));
  expect(texts.reduce((bytes, text) => bytes + gzipSync(text).length, 0)).toBeLessThan(100_000);
});

test("what is malformed or too large is refused, and the fight goes on", async () => {
  const { link, seat } = await share();
  const ada = await seat("Ada");
  const bodies = [
    "",
    "{",
    "null",
    "[]",
    '{"do":"__proto__"}',
    '{"do":"sit","name":7}',
    `{"do":"sit","name":"${"a".repeat(201)}"}`,
  ];
  for (const body of bodies) expect((await ada.post(body)).status, body).toBe(400);
  expect((await ada.post("[".repeat(PAGE_LIMITS.bodyBytes + 1))).status).toBe(413);
  const path = new URL(ada.address).pathname;
  const cutShort = `POST ${path} HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{`;
  for (const text of ["\u0000\u00ff nonsense\r\n\r\n", "GET /%zz HTTP/1.1\r\nHost: [\r\n\r\n", cutShort])
    await once(connect(link).end(text), "close");
  expect(await ada.act("Act", [], "waves\u001b[2J <b>")).toBeUndefined();
});

test("requests, pages and connections each have a limit", async () => {
  const { link, phone, seats } = await share();
  for (let count = 0; count < PAGE_LIMITS.pages; count++) await phone();
  expect(await statusOf(new Phone(link).address)).toBe(503);

  const sockets = Array.from({ length: PAGE_LIMITS.connectionsFromOne }, () => connect(link));
  await vi.waitFor(() =>
    expect(sockets.filter(({ destroyed }) => destroyed).length).toBeGreaterThanOrEqual(PAGE_LIMITS.pages),
  );
  expect(seats.state.pages).toHaveLength(PAGE_LIMITS.pages);

  const { link: other } = await share();
  const statuses = [];
  while (statuses.length < PAGE_LIMITS.requests.burst * 10 && statuses.at(-1) !== 429)
    statuses.push(await statusOf(other));
  expect([statuses[PAGE_LIMITS.requests.burst - 1], statuses.at(-1)]).toEqual([200, 429]);
});

test("a page that has gone is forgotten", async () => {
  const { phone, seats } = await share();
  (await phone()).close();
  await vi.waitFor(() => expect(seats.state.pages).toEqual([]));
});

test("a port in use gets a clear line", async () => {
  const port = Number(new URL((await share()).link).port);
  const second = new Sharing({ host: "127.0.0.1", port });
  await second.start();
  expect([second.state.share, second.state.problem]).toEqual([
    undefined,
    expect.stringContaining(`Port ${port} is in use`),
  ]);
});

test("the usual address is the home network's, and never one that the internet can reach", () => {
  const having = (...addresses: string[]) => localAddress({ all: addresses.map((address) => ({ address })) });
  expect(having("127.0.0.1", "172.17.0.1", "203.0.113.5", "192.168.1.20")).toBe("192.168.1.20");
  expect(having("127.0.0.1", "203.0.113.5", "172.32.0.1")).toBeUndefined();
});
