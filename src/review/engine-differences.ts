import type { FoundMatch, Probe, Trial } from '../engines/trial';
import type { EngineId, Pattern, PatternRole } from '../pattern/pattern';
import { respell } from '../pattern/respell/respell';
import type { Span } from '../url/span';
import { deadlineForEach } from '../workspace/limits';
import { causeFinder } from './known-causes';

/** What one engine made of a pattern on some texts. */
export type EngineRun = {
  engine: EngineId;
  /** The pattern in this engine's spelling, where that is another. */
  respelled: Pattern | null;
} & ({ status: 'ran'; trials: Trial[] } | { status: 'invalid' | 'unavailable'; message: string });

export interface Difference {
  /** Which of the texts. */
  index: number;
  /** The part of that text which the engines disagree about. */
  span: Span;
  /** Each engine's matches there. For `validate`, a match means accepted. */
  matches: Partial<Record<EngineId, FoundMatch[]>>;
  cause: string | null;
}

export interface Comparison {
  home: EngineId;
  pattern: Pattern;
  task: PatternRole;
  texts: string[];
}

/** A comparison as far as it has come. An engine that has not answered yet has no run. */
export interface Compared {
  comparison: Comparison;
  runs: Record<EngineId, EngineRun | undefined>;
  differences: Difference[];
}

/** Runs a pattern that was written for `home` on another engine, so that spelling alone is no difference. */
export async function runOn(
  probe: Probe,
  engine: EngineId,
  { home, pattern, task, texts }: Comparison,
  signal?: AbortSignal,
): Promise<EngineRun> {
  const respelling = respell(pattern, home, engine);
  const respelled = respelling.status === 'rewritten' ? respelling.pattern : null;
  const deadline = deadlineForEach(texts);
  const result = await probe(engine, { pattern: respelled ?? pattern, task, texts, deadline }, signal);
  if (result.status === 'ran') return { engine, respelled, status: 'ran', trials: result.trials };
  return {
    engine,
    respelled,
    status: result.status,
    message: result.status === 'invalid' ? result.error.message : result.message,
  };
}

/** Where the engines that answered differ. A trial that was stopped differs from none. */
export function differencesAmong(runs: EngineRun[], { home, pattern, texts }: Comparison): Difference[] {
  const causeOf = causeFinder(home, pattern);
  const ran = runs.filter((run) => run.status === 'ran');
  return texts.flatMap((text, index) => {
    // Nearly every text ends here, which keeps thousands of them from holding up the page.
    if (isUnanimous(ran.map(({ trials }) => trials[index]))) return [];
    const answers = ran.flatMap(({ engine, trials }) => {
      const trial = trials[index];
      return trial?.status === 'done' ? [{ engine, ...trial }] : [];
    });
    const knownTo = Math.min(
      ...answers.map(({ isCapped, matches }) => (isCapped ? (matches.at(-1)?.start ?? 0) : Infinity)),
    );
    const all = answers.flatMap(({ engine, matches }) => matches.map((match) => ({ engine, match })));
    return clustersOf(all).flatMap(({ span, found }) => {
      const lists = answers.map(({ engine }) =>
        found.filter((each) => each.engine === engine).map(({ match }) => match),
      );
      if (span.end >= knownTo || lists.every((list) => areSame(list, lists[0] ?? []))) return [];
      const matches = Object.fromEntries(answers.map(({ engine }, at) => [engine, lists[at]]));
      return [{ index, span, matches, cause: causeOf(text, span, lists) }];
    });
  });
}

function isUnanimous(trials: (Trial | undefined)[]): boolean {
  const done = trials.filter((trial) => trial?.status === 'done');
  return done.every(({ matches }, at) => at === 0 || areSame(matches, done[0]?.matches ?? []));
}

const isSameSpan = (a?: Span | null, b?: Span | null) => a?.start === b?.start && a?.end === b?.end;

function areSame(ours: FoundMatch[], theirs: FoundMatch[]): boolean {
  const isSame = (a: FoundMatch, b: FoundMatch | undefined) =>
    isSameSpan(a, b) &&
    a.groups.length === b?.groups.length &&
    a.groups.every((group, at) => isSameSpan(group, b.groups[at]));
  return ours.length === theirs.length && ours.every((match, at) => isSame(match, theirs[at]));
}

interface Found {
  engine: EngineId;
  match: FoundMatch;
}

/** Groups the matches of all engines that overlap or start together. */
function clustersOf(all: Found[]): { span: Span; found: Found[] }[] {
  const clusters: { span: Span; found: Found[] }[] = [];
  for (const each of all.toSorted((a, b) => a.match.start - b.match.start)) {
    const { start, end } = each.match;
    const last = clusters.at(-1);
    if (last && (start < last.span.end || start === last.span.start)) {
      last.span.end = Math.max(last.span.end, end);
      last.found.push(each);
    } else {
      clusters.push({ span: { start, end }, found: [each] });
    }
  }
  return clusters;
}
