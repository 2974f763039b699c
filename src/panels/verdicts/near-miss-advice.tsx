import { useCallback, type ReactNode } from 'react';
import { nearMiss } from '../../review/near-miss';
import { probe } from '../../store/probing';
import { useResults } from '../../store/results';
import { textView } from '../../store/text';
import { changeSettings, useSetting } from '../../store/workspace';
import { useAnswer } from '../../ui/use-answer';

const sampleLength = 20_000;

/** Why an anchored pattern finds nothing, where a trial shows it. Otherwise its children. */
export default function NearMissAdvice({ children }: { children: ReactNode }) {
  const engine = useSetting('engine');
  const source = useSetting('find');
  const flags = useSetting('findFlags');
  const currentRun = useResults(({ runs, isCurrent }) => (isCurrent ? runs : 0));
  const { answer, isCurrent } = useAnswer(
    useCallback(
      async (signal) =>
        currentRun
          ? nearMiss(probe, engine, { source, flags }, textView.state.sliceDoc(0, sampleLength), signal)
          : undefined,
      [engine, source, flags, currentRun],
    ),
  );
  if (!isCurrent || !answer) return children;
  if (answer === 'trailing-spaces') {
    return (
      <p>
        Nothing matches, because lines end in white space. Allow for it with <code>[ \t]*</code> before{' '}
        <code>$</code>.
      </p>
    );
  }
  return (
    <>
      <p>
        Nothing matches, because <code>^</code> and <code>$</code> mean the ends of the whole text. With the m
        flag they mean each line’s.
      </p>
      <button className="button" onClick={() => changeSettings({ findFlags: `${flags}m` })}>
        Turn on m
      </button>
    </>
  );
}
