import type { Trials } from '../engines/trial';
import type { Outcome } from '../pattern/stepper/trace';

/** Whether the stepper's outcome is what the real engine found from `from` on. `unknown` where either gave no answer. */
export function agreement(outcome: Outcome, answer: Trials, from: number): 'agrees' | 'differs' | 'unknown' {
  const trial = answer.status === 'ran' ? answer.trials[0] : undefined;
  if (trial?.status !== 'done' || (outcome.status !== 'matched' && outcome.status !== 'failed'))
    return 'unknown';
  const real = trial.matches.find(({ start }) => start >= from);
  const ends = (match: typeof real) =>
    JSON.stringify(match && [match, ...match.groups].map((span) => span && [span.start, span.end]));
  return ends(real) ===
    ends(outcome.status === 'matched' ? { ...outcome.match, groups: outcome.groups } : undefined)
    ? 'agrees'
    : 'differs';
}
