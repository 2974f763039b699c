import { useCallback } from 'react';
import type { EngineId } from '../pattern/pattern';
import { runOn, type Comparison, type EngineRun } from '../review/engine-differences';
import { probe } from '../store/probing';
import { usePythonRequests } from '../store/python';
import { useAnswer } from './use-answer';

function useEngineRun(engine: EngineId, comparison: Comparison, requests: number): EngineRun | undefined {
  const { answer, isCurrent } = useAnswer(
    useCallback(
      async (signal) => (requests > 0 ? runOn(probe, engine, comparison, signal) : undefined),
      [engine, comparison, requests],
    ),
  );
  return isCurrent ? answer : undefined;
}

/** Runs a memoised comparison on each engine. None waits for another, and Python waits to be asked for. */
export function useEngineRuns(comparison: Comparison): Record<EngineId, EngineRun | undefined> {
  return {
    javascript: useEngineRun('javascript', comparison, 1),
    python: useEngineRun('python', comparison, usePythonRequests()),
    go: useEngineRun('go', comparison, 1),
  };
}
