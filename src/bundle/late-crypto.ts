// The bundle gives nanoid this in place of node:crypto, which is slow to load and is not needed until a step is made.
export const webcrypto = {
  getRandomValues: (bytes: Uint8Array<ArrayBuffer>): unknown => crypto.getRandomValues(bytes),
};
