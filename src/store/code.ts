import { create } from 'zustand';
import type { Language } from '../export/code/languages';
import type { EngineId } from '../pattern/pattern';
import type { Questions } from '../worker/protocol';
import { matcher } from './matching';

interface CodeView {
  /** The language that was chosen, which holds until the engine changes. */
  choice?: { engine: EngineId; language: Language };
  file: 'code' | 'tests';
}

/** What the Code tab shows. It outlasts a visit to another tab. */
export const useCodeView = create<CodeView>(() => ({ file: 'code' }));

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
