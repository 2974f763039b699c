import type { Text } from '@codemirror/state';
import type { PatternRole } from '../../pattern/pattern';
import type { Selected } from '../../worker/protocol';

/** What the debugger steps through. `offset` is where `text` stands in the sample text. */
export interface Subject {
  text: string;
  from: number;
  offset: number;
  label: string;
}

const longestLine = 5000;

/** For Validate, the selected candidate. For Find, the cursor's line by itself, from the selected match on. */
export function subjectOf(
  role: PatternRole,
  doc: Text,
  cursor: number,
  selected: Selected | null,
  isFinding: boolean,
): Subject | null {
  const line = doc.lineAt(Math.min(cursor, doc.length));
  if (role === 'validate' && selected) {
    const isWhole = selected.candidate.length === selected.candidateLength;
    return isWhole
      ? { text: selected.candidate, from: 0, offset: selected.start, label: 'the selected candidate' }
      : null;
  }
  const match =
    role === 'find' &&
    isFinding &&
    selected &&
    selected.key >= 0 &&
    selected.start <= line.to &&
    selected.end >= line.from
      ? selected
      : null;
  const [first, last] = match
    ? [doc.lineAt(Math.min(match.start, doc.length)), doc.lineAt(Math.min(match.end, doc.length))]
    : [line, line];
  const isCut = last.to - first.from > longestLine;
  const offset = isCut ? Math.max(first.from, (match?.start ?? cursor) - 200) : first.from;
  const text = doc.sliceString(offset, Math.min(last.to, offset + longestLine));
  return {
    text: role === 'validate' ? text.replace(/\r$/, '') : text,
    from: match ? match.start - offset : 0,
    offset,
    label: `${isCut ? 'part of ' : ''}line ${first.number} by itself`,
  };
}
