import { useCallback, useMemo } from 'react';
import { engineNames, type Pattern, type PatternRole } from '../../pattern/pattern';
import { agreement } from '../../review/stepper-agreement';
import { probe } from '../../store/probing';
import { useResults } from '../../store/results';
import { askStepper } from '../../store/stepping';
import { useTabs } from '../../store/tabs';
import { textView } from '../../store/text';
import { useSetting } from '../../store/workspace';
import { FollowedPattern } from '../../ui/followed-pattern';
import { NoTree } from '../../ui/no-tree';
import { useAnswer } from '../../ui/use-answer';
import { useSettled } from '../../ui/use-settled';
import { useTree } from '../../ui/use-tree';
import WhyNoMatch from '../../ui/why-no-match';
import { deadlineFor } from '../../workspace/limits';
import { Player } from './player';
import { subjectOf, type Subject } from './subject';
import './debug.css';

interface Props {
  task: PatternRole;
  pattern: Pattern;
  subject: Subject;
  isCurrent: boolean;
}

function Attempt({ task, pattern, subject, isCurrent: isInputCurrent }: Props) {
  const engine = useSetting('engine');
  const { text, from, offset, label } = subject;
  const real = useAnswer(
    useCallback(
      (signal) => probe(engine, { pattern, task, texts: [text], deadline: deadlineFor(text.length) }, signal),
      [engine, pattern, task, text],
    ),
  );
  const model = useAnswer(
    useCallback(
      async (signal) => {
        if (engine === 'go') return undefined;
        const trace = await askStepper(
          (stepper) => stepper.trace(engine, pattern, { text, task, from }),
          signal,
        );
        return trace === undefined ? undefined : { trace, source: pattern.source, text };
      },
      [engine, pattern, task, text, from],
    ),
  );
  const answer = real.isCurrent ? real.answer : undefined;

  if (engine === 'go') {
    const trial = answer?.status === 'ran' ? answer.trials[0] : undefined;
    const isMatched = trial?.status === 'done' ? trial.matches.some(({ start }) => start >= from) : undefined;
    return (
      <div className="panel-body debug-go" tabIndex={0}>
        <p>
          Go does not backtrack: it follows every way through the pattern at once, in one pass over the text.
          So there are no steps to show, and no pattern can make it hang.
        </p>
        {isMatched && <p className="accepted">The pattern matches {label}.</p>}
        {isMatched === false && <WhyNoMatch pattern={task} text={text} from={from} />}
      </div>
    );
  }
  if (!model.answer) return <p className="empty">Working…</p>;
  const { trace } = model.answer;
  const check = trace && answer && model.isCurrent ? agreement(trace.outcome, answer, from) : 'pending';
  if (!trace || trace.outcome.status === 'unsupported' || check === 'differs') {
    const reason =
      trace?.outcome.status === 'unsupported'
        ? trace.outcome.reason
        : `Its model of ${engineNames[engine]} does not give the engine's answer here.`;
    return <p className="empty">Matchbook cannot explain this one. {reason}</p>;
  }
  const remarks = {
    agrees: `${engineNames[engine]} gives the same result.`,
    unknown:
      trace.outcome.status === 'exhausted'
        ? ''
        : `${engineNames[engine]} gave no result to check this against.`,
    pending: `Not yet checked against ${engineNames[engine]}…`,
  };
  return (
    <Player
      {...model.answer}
      trace={trace}
      task={task}
      offset={offset}
      remark={remarks[check]}
      isCurrent={isInputCurrent && model.isCurrent}
    />
  );
}

export default function DebugTab() {
  const tree = useTree(useTabs((tabs) => tabs.followed));
  const isFinding = useSetting('mode') === 'find';
  const report = useResults((results) => results.report);
  const selected = useResults((results) => results.selected);
  const isCurrent = useResults((results) => results.isSelectedCurrent);
  // Each move of the cursor brings a report.
  const latest = useMemo(
    () =>
      report &&
      subjectOf(tree.role, textView.state.doc, textView.state.selection.main.from, selected, isFinding),
    [report, selected, tree.role, isFinding],
  );
  const subject = useSettled(latest);
  return (
    <>
      <div className="toolbar">
        <FollowedPattern />
        {subject && (
          <span className="muted">pattern on {subject.label}. Move the cursor to try another.</span>
        )}
      </div>
      {tree.status !== 'ready' ? (
        <NoTree role={tree.role} status={tree.status} />
      ) : subject ? (
        <Attempt
          task={tree.role}
          pattern={tree.pattern}
          subject={subject}
          isCurrent={isCurrent && tree.isCurrent && subject === latest}
        />
      ) : (
        <p className="empty">
          {report ? 'This candidate is too long to step through. Select a shorter one.' : 'Working…'}
        </p>
      )}
    </>
  );
}
