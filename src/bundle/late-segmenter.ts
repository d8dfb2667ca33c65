// biome-ignore lint/suspicious/noControlCharactersInRegex: they segment text with its colours in it
const PLAIN = /^[ -~\u001b]*$/;

/** The bundle puts this in place of Intl.Segmenter, which Ink's libraries make as they load, at a tenth of the start-up. */
class LateSegmenter {
  private readonly settings: ConstructorParameters<typeof Intl.Segmenter>;
  private real: Intl.Segmenter | undefined;

  constructor(...settings: LateSegmenter["settings"]) {
    this.settings = settings;
  }

  /** They only ever go through the segments in order. */
  segment(text: string): Iterable<Intl.SegmentData> {
    if (PLAIN.test(text)) return Array.from(text, (segment, index) => ({ segment, index, input: text }));
    this.real ??= Reflect.construct(Reflect.get(Intl, "Segmenter"), this.settings) as Intl.Segmenter;
    return this.real.segment(text);
  }
}

export { LateSegmenter as "Intl.Segmenter" };
