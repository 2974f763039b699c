import type { Groups } from '../engines/engine';
import { firstIndex, type Span } from '../url/span';
import type { Acceptance } from '../url/verdict';

/** What is drawn for one match, or for one line in Validate mode. */
export interface Highlight extends Span {
  /** Where clean-up ends it. */
  candidateEnd: number;
  groups: Groups;
}

export interface LineMark {
  start: number;
  acceptance: Acceptance;
  disagrees: boolean;
}

/** Everything that is drawn over the visible text. */
export interface Highlights {
  /** Per match: start, end, candidate end, then each group's start and end, or -1 twice. */
  packed: Int32Array<ArrayBuffer>;
  groupNames: (string | null)[];
  lineMarks: LineMark[];
  missed: Span[];
}

export const noHighlights = (): Highlights => ({
  packed: new Int32Array(),
  groupNames: [],
  lineMarks: [],
  missed: [],
});

const strideOf = (groupCount: number) => 3 + 2 * groupCount;

export function pack(matches: Highlight[], groupCount: number): Highlights['packed'] {
  const stride = strideOf(groupCount);
  const packed = new Int32Array(matches.length * stride).fill(-1);
  for (const [index, { start, end, candidateEnd, groups }] of matches.entries()) {
    let at = index * stride;
    packed[at++] = start;
    packed[at++] = end;
    packed[at++] = candidateEnd;
    for (const group of groups) {
      packed[at++] = group?.start ?? -1;
      packed[at++] = group?.end ?? -1;
    }
  }
  return packed;
}

/** The matches that touch `range`, found by binary search. */
export function unpack({ packed, groupNames }: Highlights, range: Span): Highlight[] {
  const stride = strideOf(groupNames.length);
  const count = packed.length / stride;
  const read = (index: number, field: number) => packed[index * stride + field] ?? -1;
  const matches = [];
  let index = firstIndex(count, (at) => read(at, 1) >= range.start);
  for (; index < count && read(index, 0) <= range.end; index++) {
    const groups = groupNames.map((_, group) => {
      const start = read(index, 3 + 2 * group);
      return start < 0 ? null : { start, end: read(index, 4 + 2 * group) };
    });
    matches.push({ start: read(index, 0), end: read(index, 1), candidateEnd: read(index, 2), groups });
  }
  return matches;
}
