/** The summary of a change to a purse. Saves hold these words, so they stay as they are. */
export function describePayment(amount: number, noun: string, total: number): string {
  return `${amount < 0 ? "parts with" : "receives"} ${Math.abs(amount)} ${noun}, and has ${total}`;
}

export function paymentIn(summary: string): { received: boolean; what: string } | undefined {
  const [, how, what] = /^(parts with|receives) (\d+ .+), and has \d+$/.exec(summary) ?? [];
  return what ? { received: how === "receives", what } : undefined;
}
