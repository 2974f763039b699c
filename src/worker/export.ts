import type { CsvColumn, Excerpt, ExportedMatch, MatchWriter } from '../export/matches';
import type { Span } from '../url/span';
import type { Task } from './pace';
import type { Questions } from './protocol';
import type { Run } from './run';

type Writers = typeof import('../export/matches');

/** Writes out a complete run. */
export function* exportRun(
  writers: Writers,
  run: Run,
  { format, unique }: Questions['export']['ask'],
): Task<Blob> {
  const { text, scan, pace, query } = run;
  const everything = { start: 0, end: text.length };

  if (format === 'text' || format === 'links') {
    const writer = writers.lineWriter(unique);
    for (const span of format === 'text' ? scan.all() : text.links(everything)) {
      writer.add(format === 'text' ? run.candidateOf(span) : text.slice(span.start, span.end));
      if (pace.isSliceOver) yield;
    }
    return writer.finish();
  }

  const isPartial = pace.stops.find ?? pace.stops.validate;
  const heading = { engine: query.engine, mode: query.mode, ...(isPartial && { partial: true as const }) };
  const writer: MatchWriter =
    format === 'csv'
      ? writers.csvWriter(run.groupNames, unusedColumns(run))
      : writers.jsonWriter(heading, linkExcerpts(run, everything));
  for (let index = 0; index < scan.count; index++) {
    writer.add(yield* exported(run, index));
    if (pace.isSliceOver) yield;
  }
  return writer.finish();
}

function unusedColumns({ query, judge }: Run): CsvColumn[] {
  const isUsed = { accepted: query.validate !== '', url: judge.totals.urlLike + judge.totals.urls > 0 };
  return (['accepted', 'url'] as const).filter((column) => !isUsed[column]);
}

function excerptOf(run: Run, { start, end }: Span): Excerpt {
  return { start, end, text: run.text.slice(start, end) };
}

function* linkExcerpts(run: Run, range: Span): Generator<Excerpt> {
  for (const link of run.text.links(range)) yield excerptOf(run, link);
}

function* exported(run: Run, index: number): Task<ExportedMatch> {
  const match = run.scan.at(index);
  const candidate = run.candidateOf(match);
  const acceptance = yield* run.judge.acceptance(index, candidate);
  const isAccepted = acceptance === 'accepted';
  const groups = run.isFinding
    ? run.scan.groupsOf(match)
    : isAccepted
      ? run.validateGroups(match.start, candidate)
      : [];
  return {
    ...excerptOf(run, match),
    groups: run.groupNames.map((name, group) =>
      groups[group] ? { name, ...excerptOf(run, groups[group]) } : null,
    ),
    candidate,
    accepted: isAccepted ? true : acceptance === 'rejected' ? false : null,
  };
}
