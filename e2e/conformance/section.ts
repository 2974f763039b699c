import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface SectionResult {
  title: string;
  /** The scores and the misses, ready to print. */
  lines: string[];
  passed: boolean;
}

/** Scores one part of Matchbook against the outside data in a folder. */
export type Section = (dataDirectory: string) => SectionResult | Promise<SectionResult>;

export function readRows<Row>(dataDirectory: string, file: string): Row[] {
  return readFileSync(join(dataDirectory, file), 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => JSON.parse(line) as Row);
}
