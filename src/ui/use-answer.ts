import { useEffect, useState } from 'react';

/**
 * The answer to an asynchronous question, asked again whenever `ask` changes, so wrap it in `useCallback`.
 * The last answer stays until the next one comes, with `isCurrent` false. An undefined answer is none.
 */
export function useAnswer<Answer>(ask: (signal: AbortSignal) => Promise<Answer | undefined>): {
  answer: Answer | undefined;
  isCurrent: boolean;
} {
  const [last, setLast] = useState<{ answer: Answer; ask: typeof ask }>();
  useEffect(() => {
    const controller = new AbortController();
    void ask(controller.signal).then((answer) => {
      if (answer !== undefined && !controller.signal.aborted) setLast({ answer, ask });
    });
    return () => controller.abort();
  }, [ask]);
  return { answer: last?.answer, isCurrent: last?.ask === ask };
}
