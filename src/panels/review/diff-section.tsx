import { Pin } from 'lucide-react';
import { useCallback, useEffect, useMemo } from 'react';
import { roleNames, type PatternRole } from '../../pattern/pattern';
import type { Edit } from '../../review/diff/diff';
import { flippedTests } from '../../review/diff/flips';
import { conclude, diffMarkdown } from '../../review/diff/wording';
import { diffOf, flippedCandidates, setBaseline, useBaselines } from '../../store/diff';
import { probe } from '../../store/probing';
import { usePythonRequests } from '../../store/python';
import { useResults } from '../../store/results';
import { useTabs } from '../../store/tabs';
import { useSetting } from '../../store/workspace';
import { FollowedPattern } from '../../ui/followed-pattern';
import { LoadPython } from '../../ui/load-python';
import { useAnswer } from '../../ui/use-answer';
import { useSettled } from '../../ui/use-settled';
import { limits } from '../../workspace/limits';
import { Changes } from './diff-changes';
import type { Finding, SectionProps } from './section';
import './diff.css';

function useEdit(role: PatternRole): Edit {
  const [engine, source, flags] = [useSetting('engine'), useSetting(role), useSetting(`${role}Flags`)];
  const before = useBaselines((baselines) => baselines[role]);
  return useMemo(
    () => ({ engine, role, before, after: { source, flags } }),
    [engine, role, before, source, flags],
  );
}

/** Each answer is undefined until it is known for the edit as it now stands. */
function useChanges(edit: Edit, canRun: boolean) {
  const isDue = useSettled(edit, 150) === edit && canRun;
  const [mustAccept, mustReject] = [useSetting('mustAccept'), useSetting('mustReject')];
  const [findTests, cleanup] = [useSetting('findTests'), useSetting('cleanup')];
  const runs = useSettled(
    useResults((results) => results.runs),
    150,
  );
  const diff = useAnswer(
    useCallback(async (signal) => (isDue ? diffOf(edit, signal) : undefined), [edit, isDue]),
  );
  const tests = useAnswer(
    useCallback(
      async (signal) =>
        isDue ? flippedTests(probe, edit, { mustAccept, mustReject, findTests, cleanup }, signal) : undefined,
      [edit, isDue, mustAccept, mustReject, findTests, cleanup],
    ),
  );
  const candidates = useAnswer(
    useCallback(
      async (signal) => (isDue && runs > 0 ? flippedCandidates(edit, cleanup, signal) : undefined),
      [edit, isDue, cleanup, runs],
    ),
  );
  return {
    diff: diff.isCurrent ? diff.answer : undefined,
    tests: tests.isCurrent ? tests.answer : undefined,
    candidates: candidates.isCurrent ? candidates.answer : undefined,
  };
}

function BaselineField({ edit: { role, before, after } }: { edit: Edit }) {
  return (
    <div className="diff-baseline">
      <FollowedPattern />
      {/* An input would drop the line breaks of a verbose pattern. */}
      <textarea
        rows={1}
        wrap="off"
        aria-label="Baseline pattern"
        placeholder="Paste the old pattern"
        spellCheck={false}
        autoCapitalize="off"
        value={before.source}
        onChange={({ target }) => setBaseline(role, { ...before, source: target.value })}
      />
      <input
        aria-label="Baseline flags"
        placeholder="flags"
        spellCheck={false}
        autoCapitalize="off"
        value={before.flags}
        onChange={({ target }) => setBaseline(role, { ...before, flags: target.value })}
      />
      <button className="button" disabled={after.source === ''} onClick={() => setBaseline(role, after)}>
        <Pin aria-hidden />
        Pin current
      </button>
    </div>
  );
}

/** Why there is nothing to compare, if there is not. */
function hindranceTo({ role, before, after }: Edit): { headline: string; advice: string } | null {
  const name = `${roleNames[role]} pattern`;
  if (after.source === '') return { headline: 'No pattern', advice: `The ${name} is empty.` };
  if (before.source === '') {
    return { headline: 'No baseline', advice: `Pin the ${name} before you edit it, or paste the old one.` };
  }
  if (before.source.length <= limits.pattern) return null;
  const advice = `The baseline is over ${limits.pattern.toLocaleString('en')} characters.`;
  return { headline: 'Baseline too long', advice };
}

export function DiffSection({ onFinding }: SectionProps) {
  const edit = useEdit(useTabs((tabs) => tabs.followed));
  const needsPython = usePythonRequests() === 0 && edit.engine === 'python';
  const hindrance = hindranceTo(edit);
  const { diff, tests, candidates } = useChanges(edit, !hindrance && !needsPython);

  function findingOf(): Finding {
    if (hindrance) return { severity: 'idle', headline: hindrance.headline, markdown: '' };
    if (needsPython) return { severity: 'undecided', headline: 'Needs Python', markdown: '' };
    if (!diff || !tests) return { severity: 'working', headline: 'Comparing…', markdown: '' };
    return { ...conclude(edit.role, diff, tests), markdown: diffMarkdown(edit, diff, tests) };
  }
  const { severity, headline, markdown } = findingOf();
  useEffect(() => onFinding({ severity, headline, markdown }), [onFinding, severity, headline, markdown]);

  return (
    <div className="diff">
      <BaselineField edit={edit} />
      {hindrance ? <p className="muted">{hindrance.advice}</p> : needsPython && <LoadPython />}
      {diff && tests && <Changes role={edit.role} diff={diff} tests={tests} candidates={candidates} />}
    </div>
  );
}
