import type { Questions } from '../worker/protocol';
import { matcher } from './matching';

/** Undefined once `signal` is aborted, or where the matcher is not running. */
export async function askForCode(
  ask: Questions['code']['ask'],
  signal: AbortSignal,
): Promise<Questions['code']['answer'] | undefined> {
  while (!signal.aborted) {
    const outcome = await matcher().ask({ topic: 'code', ask });
    if (outcome.status !== 'outdated') return outcome.status === 'answered' ? outcome.answer : undefined;
    // A stopped pattern is run again by the client, which drops the question.
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return undefined;
}
