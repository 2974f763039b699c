import { linkEndAt } from './link-finder/link-finder';

export const cleanups = ['none', 'strip', 'smart'] as const;
export type Cleanup = (typeof cleanups)[number];

/** Python's `string.punctuation`. */
const asciiPunctuation = new Set('!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~');

/** Looking no further past a match than this keeps many short matches inside one long link linear. */
const lookAhead = 256;

/**
 * Where the match at `start…end` of `text` ends once it is cleaned up: never later than `end`.
 * `text` holds the match's whole line, because the words around a link help to decide where it ends.
 */
export function cleanedEnd(cleanup: Cleanup, text: string, start: number, end: number): number {
  if (cleanup === 'strip') {
    while (end > start && asciiPunctuation.has(text.charAt(end - 1))) end--;
  } else if (cleanup === 'smart' && (text[start] === 'h' || text[start] === 'H')) {
    const linkEnd = linkEndAt(text.slice(0, end + lookAhead), start);
    if (linkEnd >= 0) return Math.min(end, linkEnd);
  }
  return end;
}
