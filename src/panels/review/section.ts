import type { Line } from '../../export/markdown';

/** Worst first. What is `noted` is worth knowing, but no fault: engines differ, and edits change things. */
export const severities = ['bad', 'doubtful', 'noted', 'undecided', 'working', 'fine', 'idle'] as const;

/** What a section of the review has found. */
export interface Finding {
  severity: (typeof severities)[number];
  /** A few words for the section's heading. */
  headline: string;
  /** Its part of the report. It holds no candidate, and a test only as a `Quote`. */
  lines: Line[];
}

export const working: Finding = { severity: 'working', headline: 'Working…', lines: [] };

export const patternless: Finding = { severity: 'idle', headline: 'No pattern', lines: [] };

export interface SectionProps {
  /** Call it from an effect whenever the finding changes. */
  onFinding: (finding: Finding) => void;
}

export function worstFirst<Item>(
  items: Item[],
  findingOf: (item: Item) => Pick<Finding, 'severity'>,
): Item[] {
  const rank = (item: Item) => severities.indexOf(findingOf(item).severity);
  return items.toSorted((a, b) => rank(a) - rank(b));
}

/** One section's finding from those on each pattern. */
export function together(parts: Finding[]): Finding {
  const [worst] = worstFirst(parts, (part) => part);
  return {
    severity: parts.some(({ severity }) => severity === 'working') ? 'working' : (worst?.severity ?? 'idle'),
    headline: parts.map(({ headline }) => headline).join(' · '),
    lines: parts.flatMap(({ lines }) => lines),
  };
}
