import type { EngineId, Pattern, PatternProblem, PatternRole } from '../pattern/pattern';
import type { Span } from '../url/span';
import { DeadlinePassed, type Engine, type Groups, type Matcher } from './engine';

/** One pattern to try on many short texts, apart from the sample text's own run. */
export interface TrialRequest {
  pattern: Pattern;
  /** `find` gives every match. `validate` gives one, the whole text, where the pattern accepts it. */
  task: PatternRole;
  texts: string[];
  /** Milliseconds for each text. */
  deadline: number;
}

export interface FoundMatch extends Span {
  groups: Groups;
}

/** `stopped` ran past the deadline, or the engine gave up. `skipped` was not tried, after too many of those. */
export type Trial =
  | { status: 'done'; matches: FoundMatch[]; isCapped: boolean; milliseconds: number }
  | { status: 'stopped' | 'skipped' };

export type Trials =
  | { status: 'ran'; trials: Trial[]; groupNames: (string | null)[] }
  | { status: 'invalid'; error: PatternProblem }
  | { status: 'unavailable'; message: string };

/** Runs trials on a real engine, away from the main thread. An aborted probe's remaining trials are skipped. */
export type Probe = (engine: EngineId, request: TrialRequest, signal?: AbortSignal) => Promise<Trials>;

export const mostMatches = 20_000;

/** Tries the texts in turn, and returns early, with fewer trials, after a stop or once `slice` milliseconds are up. */
export function runTrials(engine: Engine, request: TrialRequest, slice = Infinity): Trials {
  const compiled = engine.compile(request.pattern, request.deadline);
  if (!compiled.ok) return { status: 'invalid', error: compiled.error };
  const end = performance.now() + slice;
  const trials = [];
  for (const text of request.texts) {
    const trial = tryText(compiled.matcher, request.task, text);
    trials.push(trial);
    if (slice < Infinity && (trial.status !== 'done' || performance.now() > end)) break;
  }
  return { status: 'ran', trials, groupNames: compiled.matcher.groupNames };
}

function tryText(matcher: Matcher, task: PatternRole, text: string): Trial {
  const subject = { text };
  const spans: Span[] = [];
  const began = performance.now();
  try {
    if (task === 'validate') {
      if (matcher.acceptEach([text]).next().value) spans.push({ start: 0, end: text.length });
    } else {
      const search = matcher.search(subject, 0);
      for (let next = search.next(); !next.done && spans.push(next.value) <= mostMatches;)
        next = search.next();
    }
    const milliseconds = performance.now() - began;
    const groupsOf = (span: Span) =>
      task === 'find' ? matcher.groupsOf(subject, span) : matcher.groupsOfWhole(text);
    const matches = spans
      .slice(0, mostMatches)
      .map((span) => ({ ...span, groups: matcher.groupNames.length > 0 ? groupsOf(span) : [] }));
    return { status: 'done', matches, isCapped: spans.length > mostMatches, milliseconds };
  } catch (error) {
    // JavaScript finds out only now that a pattern is too large, or that its stack is too small.
    if (error instanceof DeadlinePassed || error instanceof RangeError || error instanceof SyntaxError) {
      return { status: 'stopped' };
    }
    throw error;
  }
}
