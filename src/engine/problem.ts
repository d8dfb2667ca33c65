/** Bad input or a failing disk: something the GM can read and put right, as opposed to a bug. */
export class Problem extends Error {}

export type Result<T> = { ok: true; value: T } | { ok: false; error: string };

export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (error instanceof Problem) return { ok: false, error: error.message };
    throw error;
  }
}

/** Says where a problem arose, such as a file and line. */
export function within<T>(place: string, work: () => T): T {
  const result = attempt(work);
  if (!result.ok) throw new Problem(`${place}: ${result.error}`);
  return result.value;
}
