import type { Probe, Trial, Trials } from '../engines/trial';
import type { PatternRole } from '../pattern/pattern';
import { cleanedEnd, type Cleanup } from '../url/clean-up';
import { deadlineFor } from '../workspace/limits';
import { patternOf, type Settings } from '../workspace/schema';

/** `undecided` where the pattern is empty or broken, or was stopped. */
export type TestStatus = 'passed' | 'failed' | 'undecided';

export interface TestResults {
  /** One for each test, in order. */
  mustAccept: TestStatus[];
  mustReject: TestStatus[];
  /** `found` holds the candidates, after clean-up. */
  findTests: { status: TestStatus; found: string[] }[];
}

export type Tested = Omit<Settings, 'title' | 'note' | 'mode' | 'replace'>;

/** The candidates of a Find trial on `text`, or null where it is not known. */
export function candidatesOf(trial: Trial | undefined, text: string, cleanup: Cleanup): string[] | null {
  if (trial?.status !== 'done' || trial.isCapped) return null;
  return trial.matches.map(({ start, end }) => text.slice(start, cleanedEnd(cleanup, text, start, end)));
}

/** Runs a workspace's tests on its own engine. */
export async function runTests(probe: Probe, tested: Tested, signal?: AbortSignal): Promise<TestResults> {
  const { mustAccept, mustReject, findTests, cleanup } = tested;
  async function trialsOf(task: PatternRole, texts: string[]): Promise<Trial[]> {
    if (texts.length === 0 || tested[task] === '') return [];
    const deadline = deadlineFor(texts.reduce((longest, text) => Math.max(longest, text.length), 0));
    const answer: Trials = await probe(
      tested.engine,
      { pattern: patternOf(tested, task), task, texts, deadline },
      signal,
    );
    return answer.status === 'ran' ? answer.trials : [];
  }
  const validated = await trialsOf('validate', [...mustAccept, ...mustReject]);
  const searched = await trialsOf(
    'find',
    findTests.map(({ text }) => text),
  );

  const statusOf = (trial: Trial | undefined, shouldAccept: boolean): TestStatus =>
    trial?.status !== 'done' ? 'undecided' : trial.matches.length > 0 === shouldAccept ? 'passed' : 'failed';
  return {
    mustAccept: mustAccept.map((_, index) => statusOf(validated[index], true)),
    mustReject: mustReject.map((_, index) => statusOf(validated[mustAccept.length + index], false)),
    findTests: findTests.map(({ text, matches }, index) => {
      const found = candidatesOf(searched[index], text, cleanup);
      if (!found) return { status: 'undecided', found: [] };
      return { status: JSON.stringify(found) === JSON.stringify(matches) ? 'passed' : 'failed', found };
    }),
  };
}
