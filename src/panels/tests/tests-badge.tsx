import { lazy } from 'react';
import { countTests } from '../../store/tests';
import { useWorkspace } from '../../store/workspace';
import { Guarded } from '../../ui/guarded';

const TestCount = lazy(() => import('./test-count'));

/** Loads the count, and with it the runner, only once there are tests. */
export function TestsBadge({ id }: { id: string }) {
  if (!useWorkspace(({ settings }) => countTests(settings) > 0)) return null;
  return (
    <span aria-hidden>
      <Guarded name="The count" fallback={null}>
        <TestCount id={id} />
      </Guarded>
    </span>
  );
}
