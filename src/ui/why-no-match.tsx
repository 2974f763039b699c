import { useCallback } from 'react';
import type { Spot } from '../editor/spotlight';
import type { PatternRole } from '../pattern/pattern';
import type { Why } from '../pattern/stepper/why';
import { useSpots } from '../store/spots';
import { askStepper } from '../store/stepping';
import { useSetting } from '../store/workspace';
import { shift } from '../url/span';
import { MarkedText } from './marked-text';
import { useAnswer } from './use-answer';

interface Props {
  /** Which of the workspace's patterns the real engine found no match with. */
  pattern: PatternRole;
  text: string;
  from?: number;
  /** Where `text` stands in the sample text, if it does. */
  offset?: number;
  /** Whether to mark the editors too. */
  marksEditors?: boolean;
  /** False while the engine's verdict may be out of date: the last answer stays, and none is asked for. */
  isVerdictCurrent?: boolean;
}

/** One sentence and two marks: how far the pattern got, and which token refused what. */
export default function WhyNoMatch({
  pattern: task,
  text,
  from = 0,
  offset,
  marksEditors = false,
  isVerdictCurrent = true,
}: Props) {
  const engine = useSetting('engine');
  const source = useSetting(task);
  const flags = useSetting(`${task}Flags`);
  const { answer, isCurrent } = useAnswer(
    useCallback(
      async (signal) => {
        if (!isVerdictCurrent) return undefined;
        const why = await askStepper<Why>(
          (stepper) => stepper.why(engine, { source, flags }, { text, task, from }),
          signal,
        );
        return why === undefined ? undefined : { why, text };
      },
      [engine, source, flags, text, task, from, isVerdictCurrent],
    ),
  );
  const why = answer?.why;
  const spots: Spot[] =
    why?.status === 'refused'
      ? [
          {
            start: Math.min(why.reached.start, why.refused.start),
            end: Math.min(why.reached.end, why.refused.start),
            tone: 'reached',
          },
          { ...why.refused, tone: 'refused' },
        ]
      : [];
  const marks = marksEditors && isCurrent && why?.status === 'refused';
  useSpots(task, marks ? [{ ...why.token, tone: 'refused' }] : []);
  useSpots(
    'text',
    marks && offset !== undefined
      ? spots
          .filter((spot) => spot.start < spot.end || spot.tone === 'refused')
          .map((spot) => ({ ...spot, ...shift(spot, offset) }))
      : [],
  );

  if (!answer) return <p className="muted">Working out why…</p>;
  return (
    <div className={`why ${isCurrent ? '' : 'stale'}`}>
      {why?.status === 'refused' && <MarkedText text={answer.text} spots={spots} context={60} />}
      <p>
        {why && why.status !== 'matches'
          ? why.sentence
          : 'Matchbook cannot explain this one: its model of the engine gives another answer.'}
      </p>
    </div>
  );
}
