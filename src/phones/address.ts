import type { NetworkInterfaceInfo } from "node:os";
import { Problem } from "../engine/problem";

export const THIS_MACHINE = "127.0.0.1";

/** Home networks first: the others are often a container's or a VPN's. */
const PRIVATE = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** This machine's address on the table's network. One that the internet can reach is never chosen unasked. */
export function localAddress(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string | undefined {
  const addresses = Object.values(interfaces).flatMap((infos = []) => infos.map(({ address }) => address));
  return PRIVATE.map((range) => addresses.find((address) => range.test(address))).find(Boolean);
}

export function linkTo(host: string, port: number, secret: string): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/${secret}`;
}

export function cannotListen({ code, message }: NodeJS.ErrnoException, host: string, port: number): Problem {
  if (code === "EADDRINUSE")
    return new Problem(`Port ${port} is in use. Give another with --port, or none for any that is free.`);
  if (code === "EACCES") return new Problem(`Port ${port} is not open to this user. Give one above 1023 with --port.`);
  if (code === "EADDRNOTAVAIL") return new Problem(`${host} is not an address of this machine.`);
  return new Problem(`Could not share on ${host}: ${message}`);
}
