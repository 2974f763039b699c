import { roleNames, type PatternRole } from '../../pattern/pattern';
import { runAgain } from '../../store/matching';
import { useResults } from '../../store/results';
import { openReviewAt } from '../../store/tabs';
import { textView } from '../../store/text';
import { useSetting } from '../../store/workspace';
import { deadlineFor } from '../../workspace/limits';

const consequences = {
  find: 'The matches so far are partial.',
  validate: 'The verdicts so far are partial.',
};

const causes = {
  backtracking: 'The usual cause is catastrophic backtracking: a repeat inside a repeat.',
  size: 'Go does not backtrack, but this port of it is slow on long texts.',
};

function StopAlert({ pattern }: { pattern: PatternRole }) {
  const failure = useResults(({ report, isCurrent }) =>
    isCurrent ? report?.stops[pattern]?.failure : undefined,
  );
  const patience = useResults((results) => results.patience);
  const backtracks = useSetting('engine') !== 'go';
  if (failure === undefined) return null;
  const seconds = Number(((deadlineFor(textView.state.doc.length) * patience) / 1000).toFixed(1));
  return (
    <div className="banner refusal" role="alert">
      <p>
        <strong>The {roleNames[pattern]} pattern was stopped</strong>
        {failure
          ? `: the engine gave up on it (${failure}). `
          : ` after ${seconds} s without progress. ${backtracks ? causes.backtracking : causes.size} `}
        {consequences[pattern]}
      </p>
      {backtracks && (
        <button className="button" onClick={() => openReviewAt('Backtracking risk')}>
          Find the cause
        </button>
      )}
      {!failure && (
        <button className="button" title="Allow ten times as long" onClick={() => runAgain(patience * 10)}>
          Run longer
        </button>
      )}
    </div>
  );
}

export function StopAlerts() {
  return (
    <>
      <StopAlert pattern="find" />
      <StopAlert pattern="validate" />
    </>
  );
}
