/** The first of a word's letters that is not yet some other thing's key. */
export function firstFreeLetter(word: string, taken: readonly string[]): string | undefined {
  return [...word.toLowerCase()].find((letter) => /[a-z]/.test(letter) && !taken.includes(letter));
}
