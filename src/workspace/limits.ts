export const megabyte = 1_000_000;

export const limits = {
  /** Bytes of a file, or characters of a text. */
  text: 100 * megabyte,
  pattern: 50_000,
  title: 200,
  note: 20_000,
  /** Bytes of a link's content once inflated. */
  linkContent: 10 * megabyte,
  linkLength: 1_000_000,
  /** Past this many characters, chat tools may cut a link. */
  chatLinkLength: 8_000,
};

/** How long a match may make no progress before it is stopped, in milliseconds. */
export function deadlineFor(textLength: number): number {
  return 1000 + (100 * textLength) / megabyte;
}

/** One deadline that will do for each of the texts. */
export function deadlineForEach(texts: string[]): number {
  return deadlineFor(texts.reduce((longest, text) => Math.max(longest, text.length), 0));
}
