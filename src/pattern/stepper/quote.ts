import type { Span } from '../../url/span';
import { isLegible, nameCharacter } from '../explain/words';
import { invisibleName } from '../invisibles';

const longest = 24;

const shown = (character: string) =>
  isLegible(character) ? character : `‹${invisibleName(character.charCodeAt(0))}›`;

/** A piece of a text of any length, fit for a sentence: cut short, and with names for what cannot be seen. */
export function quote(text: string): string {
  const characters = Array.from(text.slice(0, 2 * longest + 2));
  if (characters.length === 1) return nameCharacter(text.codePointAt(0) ?? 0);
  return `“${characters.slice(0, longest).map(shown).join('')}${characters.length > longest ? '…' : ''}”`;
}

export function quoteSpan(text: string, { start, end }: Span): string {
  return quote(text.slice(start, end));
}

/** The whole character that starts at a position, or an empty span at the end of the text. */
export function characterAt(text: string, start: number): Span {
  return { start, end: Math.min(text.length, start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1)) };
}
