import type { Span } from '../../url/span';
import { invisible, invisibleName } from '../invisibles';

const longest = 24;
const names: Record<string, string> = {
  ' ': 'a space',
  '\t': 'a tab',
  '\n': 'a line feed',
  '\r': 'a carriage return',
};
const unprintable = new RegExp(`${invisible.source}|[\\t\\n\\p{Surrogate}]`, 'gu');

/** Some text, fit for a sentence: in quotes, cut short, and with names for what cannot be seen. */
export function quote(text: string): string {
  if (text.length === 1 && names[text]) return names[text];
  const characters = Array.from(text.slice(0, 2 * longest + 2));
  const shown = characters.length > longest ? `${characters.slice(0, longest - 1).join('')}…` : text;
  return `“${shown.replace(unprintable, (found) => `‹${invisibleName(found.charCodeAt(0))}›`)}”`;
}

export function quoteSpan(text: string, { start, end }: Span): string {
  return quote(text.slice(start, end));
}

export function capitalised(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** The whole character that starts at a position, or an empty span at the end of the text. */
export function characterAt(text: string, start: number): Span {
  return { start, end: Math.min(text.length, start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1)) };
}
