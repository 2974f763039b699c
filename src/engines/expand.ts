import type { Span } from '../url/span';
import type { Groups, TemplatePart } from './engine';

interface Sliceable {
  length: number;
  slice(start: number, end: number): string;
}

/** The replacement for one match. `groups` is called only where the template needs them. */
export function expand(parts: TemplatePart[], text: Sliceable, match: Span, groups: () => Groups): string {
  let known: Groups | undefined;
  let result = '';
  for (const part of parts) {
    if (typeof part === 'string') {
      result += part;
    } else if ('side' in part) {
      result += part.side === 'before' ? text.slice(0, match.start) : text.slice(match.end, text.length);
    } else {
      const span = part.groups
        .map((number) => (number === 0 ? match : (known ??= groups())[number - 1]))
        .find(Boolean);
      if (span) result += text.slice(span.start, span.end);
    }
  }
  return result;
}
