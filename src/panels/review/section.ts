/** Worst first. */
export const severities = ['bad', 'doubtful', 'undecided', 'working', 'fine', 'idle'] as const;

/** What a section of the review has found. */
export interface Finding {
  severity: (typeof severities)[number];
  /** A few words for the section's heading. */
  headline: string;
  /** Its part of the report. It holds nothing from the sample text. */
  markdown: string;
}

export const working: Finding = { severity: 'working', headline: 'Working…', markdown: '' };

export interface SectionProps {
  /** Call it from an effect whenever the finding changes. */
  onFinding: (finding: Finding) => void;
}
