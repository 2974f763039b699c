import type { FoundMatch } from '../engines/trial';
import { engineIds, engineNames, roleNames, type EngineId } from '../pattern/pattern';
import type { Compared, Comparison, Difference, EngineRun } from '../review/engine-differences';
import { plural } from './count';
import { LoadPython } from './load-python';
import { Verdict } from './verdict';
import { VisibleText } from './visible-text';
import './engine-table.css';

const mostRows = 100;

const Quoted = ({ text }: { text: string }) =>
  text ? (
    <code>
      <VisibleText text={text.length > 120 ? `${text.slice(0, 120)}…` : text} />
    </code>
  ) : (
    <i className="muted">empty</i>
  );

function RunStatus({ engine, run }: { engine: EngineId; run: EngineRun | undefined }) {
  if (engine === 'python' && (!run || run.status === 'unavailable')) return <LoadPython />;
  if (!run) return <span className="muted">Working…</span>;
  if (run.status !== 'ran') return <span className="error">{run.message}</span>;
  const undecided = run.trials.filter((trial) => trial.status !== 'done').length;
  return (
    <>
      <Verdict is="accepted">compiles</Verdict>
      {run.respelled && (
        <small>
          as <Quoted text={run.respelled.source} />
        </small>
      )}
      {undecided > 0 && <small className="undecided">Stopped: {plural(undecided, 'text')} undecided</small>}
      {run.trials.some((trial) => trial.status === 'done' && trial.isCapped) && (
        <small className="undecided">Only its first matches are compared</small>
      )}
    </>
  );
}

function Answer({
  matches,
  text,
  isFinding,
  showsGroups,
}: {
  matches: FoundMatch[];
  text: string;
  isFinding: boolean;
  showsGroups: boolean;
}) {
  if (matches.length === 0) return isFinding ? <i className="muted">no match</i> : <Verdict is="rejected" />;
  return matches.slice(0, 6).map(({ start, end, groups }, index) => (
    <div key={index}>
      {isFinding ? <Quoted text={text.slice(start, end)} /> : <Verdict is="accepted" />}
      {showsGroups &&
        groups.map((group, at) => (
          <small key={at}>
            group {at + 1}: {group ? <Quoted text={text.slice(group.start, group.end)} /> : 'took no part'}
          </small>
        ))}
    </div>
  ));
}

function DifferenceRow({
  difference: { index, span, matches, cause },
  comparison,
}: {
  difference: Difference;
  comparison: Comparison;
}) {
  const text = comparison.texts[index] ?? '';
  const onlyGroupsDiffer =
    new Set(Object.values(matches).map((list) => list.map(({ start, end }) => `${start}-${end}`).join()))
      .size === 1;
  return (
    <tr>
      <th scope="row">
        <Quoted text={text.slice(span.start, span.end)} />
        {comparison.task === 'find' && ` at ${span.start}`}
        {cause && <small>{cause}</small>}
      </th>
      {engineIds.map((engine) => (
        <td key={engine}>
          {matches[engine] && (
            <Answer
              matches={matches[engine]}
              text={text}
              isFinding={comparison.task === 'find'}
              showsGroups={onlyGroupsDiffer}
            />
          )}
        </td>
      ))}
    </tr>
  );
}

/** Whether each engine takes a pattern, and just the places where they differ. */
export function EngineTable({ comparison, runs, differences }: Compared) {
  const ran = Object.values(runs).filter((run) => run?.status === 'ran');
  const names = new Intl.ListFormat('en').format(ran.map(({ engine }) => engineNames[engine]));
  const isDecided = ran.every(({ trials }) => trials.every(({ status }) => status === 'done'));
  const name = `${roleNames[comparison.task]} pattern`;
  return (
    <>
      <table className="grid-table engine-table" aria-label={`${name} in each engine`}>
        <thead>
          <tr>
            {[name, ...Object.values(engineNames)].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">
              <Quoted text={comparison.pattern.source} />
            </th>
            {engineIds.map((engine) => (
              <td key={engine}>
                <RunStatus engine={engine} run={runs[engine]} />
              </td>
            ))}
          </tr>
          {differences.slice(0, mostRows).map((difference, index) => (
            <DifferenceRow key={index} difference={difference} comparison={comparison} />
          ))}
        </tbody>
      </table>
      {ran.length > 1 && (
        <p className={differences.length > 0 ? 'warning' : 'muted'}>
          {differences.length > 0 ? plural(differences.length, 'difference') : 'No differences'} between{' '}
          {names}
          {isDecided ? '' : ', where they finished'}.
          {differences.length > mostRows && ` The first ${mostRows} are listed.`}
        </p>
      )}
    </>
  );
}
