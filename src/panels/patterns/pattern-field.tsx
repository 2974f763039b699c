import { CircleAlert, TriangleAlert, X } from 'lucide-react';
import { lazy, useState } from 'react';
import { roleNames, type PatternRole } from '../../pattern/pattern';
import { unwrap } from '../../pattern/unwrap';
import { useResults } from '../../store/results';
import { changeSettings, useSetting, useWorkspace } from '../../store/workspace';
import { Guarded } from '../../ui/guarded';
import { IconButton } from '../../ui/icon-button';
import { FlagsMenu } from './flags-menu';
import { IdleValidateOffer } from './idle-validate-offer';
import { usePatternView } from './use-pattern-view';

const PatternAids = lazy(() => import('./pattern-aids'));
const RespellOffer = lazy(() => import('./respell-offer'));

interface Props {
  pattern: PatternRole;
  isIdle: boolean;
  /** Whether colours, hints and completion may be loaded yet. */
  hasAids: boolean;
}

export function PatternField({ pattern, isIdle, hasAids }: Props) {
  const source = useSetting(pattern);
  const problem = useResults(({ problems }) => problems[pattern]);
  const warnings = useResults((results) => results.warnings[pattern].map(({ message }) => message).join(' '));
  const isSwitched = useWorkspace((state) => state.previousEngine !== null);
  const [pasted, setPasted] = useState<string | null>(null);
  const { parent, view, notesId } = usePatternView(pattern, problem, setPasted);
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
        {warnings && (
          <p className="pattern-note warning">
            <TriangleAlert aria-hidden />
            <span>{warnings}</span>
          </p>
        )}
        {(problem !== null || isSwitched) && !unwrapped && (
          <Guarded name="The rewrite" fallback={null}>
            <RespellOffer pattern={pattern} />
          </Guarded>
        )}
        {hasAids && view && (
          <Guarded name="Colouring" fallback={null}>
            <PatternAids view={view} role={pattern} />
          </Guarded>
        )}
        {pattern === 'validate' && <IdleValidateOffer />}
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
            <IconButton label="Keep it as it is" icon={X} onClick={() => setPasted(null)} />
          </p>
        )}
      </div>
    </>
  );
}
