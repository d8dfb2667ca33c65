const NARROW = /^[ -~\u00a1-\u00ac\u00ae-\u024f…→←↑↓●○■▸✓✗\u2500-\u259f]*$/;

/** ASCII, Latin letters and the marks that Fray draws with: each one column wide, so they can be counted, not measured. */
export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}
