import { useShallow } from 'zustand/react/shallow';
import type { Tests } from '../../review/audit/standing';
import { useWorkspace } from '../../store/workspace';

/** The workspace's tests, as one object that changes only when they do. */
export function useTests(): Tests {
  return useWorkspace(
    useShallow(({ settings: { mustAccept, mustReject, findTests } }) => ({
      mustAccept,
      mustReject,
      findTests,
    })),
  );
}
