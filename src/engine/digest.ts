import { sha256 } from "@noble/hashes/sha2.js";

/** SHA-256. Node's own takes longer to load than this takes to run. */
export function digestOf(text: string): Buffer {
  return Buffer.from(sha256(Buffer.from(text)));
}
