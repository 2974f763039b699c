import type { Span } from '../span';
import { readAuthority } from './authority';
import { pathEnd } from './path';

const SCHEME = /https?:\/\//iy;

/**
 * The http(s) links in a text, in order and never overlapping, each ended the way its writer meant.
 * Takes linear time. A link depends on its own line only, so a text may be cut at any "\n".
 */
export function* linksIn(text: string): Generator<Span, void> {
  let colon = text.indexOf('://');
  while (colon !== -1) {
    const isSecure = text[colon - 1] === 's' || text[colon - 1] === 'S';
    const start = colon - (isSecure ? 'https' : 'http').length;
    const end = linkEndAt(text, start);
    if (end !== -1) yield { start, end };
    colon = text.indexOf('://', end === -1 ? colon + 1 : end + 'http'.length);
  }
}

export const findLinks = (text: string): Span[] => [...linksIn(text)];

/**
 * Where the link whose scheme starts at `start` ends, or -1 if none starts there.
 * Agrees with `findLinks`, and also answers for a URL nested in another. One call may read up to the next
 * white space.
 */
export function linkEndAt(text: string, start: number): number {
  SCHEME.lastIndex = start;
  if (start < 0 || !SCHEME.test(text)) return -1;
  const authority = readAuthority(text, start, SCHEME.lastIndex);
  if (!authority) return -1;
  if (authority.pathStart === null) return authority.end;
  const end = pathEnd(text, start, authority.pathStart);
  return end > authority.pathStart ? end : authority.end;
}
