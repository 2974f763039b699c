import type { Stage } from './stage';

export interface Row {
  name: string;
  figure: number;
  unit: string;
  /** Printed in brackets after the figure. */
  note?: string;
  /** What the figure stands beside, ready to print. */
  baseline?: string;
  target?: { atMost: number };
}

/** One table of the benchmark. */
export interface Section {
  title: string;
  measure(stage: Stage): AsyncIterable<Row> | Iterable<Row>;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export function amount(value: number, unit: string): string {
  return `${value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`;
}

export const tableHead = '| Case | Figure | Baseline | Target | Result |\n| --- | --: | --- | --: | --- |';

export function tableRow({ name, figure, unit, note, baseline = '', target }: Row): string {
  const outcome = target
    ? [`≤ ${amount(target.atMost, unit)}`, figure <= target.atMost ? 'met' : '**missed**']
    : ['', ''];
  return `| ${[name, amount(figure, unit) + (note ? ` (${note})` : ''), baseline, ...outcome].join(' | ')} |`;
}
