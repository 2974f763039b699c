import type { PatternProblem } from '../../pattern/pattern';
import type { Matcher, Template } from '../engine';
import { CodePoints } from './code-points';

/** Python's own words, and a code point position where it gives one. */
interface Complaint {
  message: string;
  position: number | null;
}

type Report<Facts> = ({ ok: true } & Facts) | { ok: false; error: Complaint };

export type PatternReport = Report<Pick<Matcher, 'groupNames' | 'barriers'> & { warnings: Complaint[] }>;
export type TemplateReport = Report<{ parts: (string | number)[] }>;

/** Marks the character that Python points at: the last where it points past the end, all where it does not point. */
export function placeIn(source: string): (complaint: Complaint) => PatternProblem {
  const count = [...source].length;
  const points = new CodePoints(source, count);
  return ({ message, position }) => {
    if (position === null) return { message, span: { start: 0, end: source.length } };
    const at = Math.max(0, Math.min(position, count - 1));
    return { message, span: { start: points.toUtf16(at), end: points.toUtf16(Math.min(at + 1, count)) } };
  };
}

export function toTemplate(template: string, report: TemplateReport): Template {
  if (!report.ok) return { ok: false, error: placeIn(template)(report.error) };
  const warnings = [];
  if (/\$(?:[\d&]|[<{]\w+[>}])/.test(template)) {
    warnings.push('Python writes a group as \\1 or \\g<name>. A $ stays as it is.');
  }
  if (/\\0(?![0-7])/.test(template.replaceAll('\\\\', '/'))) {
    warnings.push('\\0 is the null character. The whole match is \\g<0>.');
  }
  const parts = report.parts.map((part) => (typeof part === 'number' ? { groups: [part] } : part));
  return { ok: true, parts: parts.filter((part) => part !== ''), warnings };
}
