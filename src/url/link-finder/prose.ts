import { matchesAt, UNSPACED_LETTER } from './characters';

// All sticky, and tried at the first letter of a script whose prose needs no space after a link.
const AFTER_ADDRESS = /(?<=[A-Za-z\d][,.;!(]?)/y;
const AFTER_SLASH = /(?<=\/)/y;
const AFTER_FILE_NAME_OR_CLAUSE = /(?<=\.[a-z]{2,5}|[,;!])/y;
const PARTICLE = /\p{sc=Hira}|(?:에서?|으?로|[을를은는]|입니다)(?![\p{L}_-])/uy;
const REST_OF_CLAUSE = new RegExp(`${UNSPACED_LETTER.source}{1,40}[、。，：；！？]`, 'uy');

/** A wiki's titles are the one common kind of path that mixes scripts and symbols freely. */
export const isInWikiTitle = (text: string, pathStart: number) => text.startsWith('/wiki/', pathStart);

/**
 * Whether Chinese, Japanese or Korean prose takes over from a link at `at`, its first such letter. A path may mix
 * scripts (`/posts/C言語`), so the turn of script is not enough without a second sign.
 */
export function turnsToProse(text: string, linkStart: number, pathStart: number, at: number): boolean {
  const follows = (sign: RegExp) => matchesAt(sign, text, at);
  // No word begins with this particle.
  if (text[at] === 'を') return true;
  if (isInWikiTitle(text, pathStart)) return false;

  const hasNoSpaceBefore = UNSPACED_LETTER.test(text.charAt(linkStart - 1));
  if (follows(AFTER_SLASH)) return hasNoSpaceBefore && (at === pathStart + 1 || follows(PARTICLE));
  if (!follows(AFTER_ADDRESS)) return false;
  return hasNoSpaceBefore || [AFTER_FILE_NAME_OR_CLAUSE, PARTICLE, REST_OF_CLAUSE].some(follows);
}
