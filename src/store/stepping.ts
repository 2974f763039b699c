import { analysisClient } from '../worker/analysis-client';
import type { Stepper } from '../worker/stepper-worker';

/** The stepper runs the user's pattern, so it has a worker too. */
export const askStepper = analysisClient<Stepper>(
  () => new Worker(new URL('../worker/stepper-worker.ts', import.meta.url), { type: 'module' }),
);
