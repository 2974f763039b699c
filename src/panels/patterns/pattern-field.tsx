import { CircleAlert, X } from 'lucide-react';
import { useState } from 'react';
import { roleNames, type PatternRole } from '../../pattern/pattern';
import { unwrap } from '../../pattern/unwrap';
import { useResults } from '../../store/results';
import { changeSettings, useSetting } from '../../store/workspace';
import { FlagsMenu } from './flags-menu';
import { usePatternView } from './use-pattern-view';

export function PatternField({ pattern, isIdle }: { pattern: PatternRole; isIdle: boolean }) {
  const source = useSetting(pattern);
  const problem = useResults(({ problems }) => problems[pattern]);
  const [pasted, setPasted] = useState<string | null>(null);
  const { parent, notesId } = usePatternView(pattern, problem, setPasted);
  const unwrapped = pasted === source ? unwrap(source) : null;

  return (
    <>
      <span className="pattern-label">{roleNames[pattern]}</span>
      <div className={`pattern-box ${problem ? 'has-error' : ''} ${isIdle ? 'is-idle' : ''}`}>
        <div className="pattern-editor" ref={parent} />
        <FlagsMenu pattern={pattern} />
      </div>
      <div className="pattern-notes" id={notesId} aria-live="polite">
        {problem && (
          <p className="pattern-note error">
            <CircleAlert aria-hidden />
            <span>{problem.message}</span>
          </p>
        )}
        {unwrapped && (
          <p className="pattern-note">
            <span>This looks like a {unwrapped.wrapping} from source code.</span>
            <button
              className="button small"
              onClick={() =>
                changeSettings({
                  [pattern]: unwrapped.source,
                  ...(unwrapped.flags !== null && { [`${pattern}Flags`]: unwrapped.flags }),
                })
              }
            >
              Unwrap
            </button>
            <button
              className="icon-button"
              aria-label="Keep it as it is"
              title="Keep it as it is"
              onClick={() => setPasted(null)}
            >
              <X aria-hidden />
            </button>
          </p>
        )}
      </div>
    </>
  );
}
