import type { EngineId } from '../pattern/pattern';

/** Spelled out for each engine, because the bundler finds a worker by this exact shape. */
export const startWorker: Record<EngineId, () => Worker> = {
  javascript: () => new Worker(new URL('./javascript-worker.ts', import.meta.url), { type: 'module' }),
  python: () => new Worker(new URL('./python-worker.ts', import.meta.url), { type: 'module' }),
  go: () => new Worker(new URL('./go-worker.ts', import.meta.url), { type: 'module' }),
};

/**
 * How long a worker may be silent before it is ended. Python stops a match by itself, and takes seconds
 * to start, so it is ended only if that fails.
 */
export function silenceAllowed(engine: EngineId, deadline: number): number {
  return engine === 'python' ? 3 * deadline + 10_000 : deadline;
}
