import { create } from 'zustand';
import { useWorkspace } from './workspace';

/** How often the user has asked for Python. Zero means that it must not be downloaded; one more means try again. */
export const usePythonRequests = create<number>(() => 0);

export function requestPython(): void {
  usePythonRequests.setState((requests) => requests + 1, true);
}

useWorkspace.subscribe(({ settings }) => {
  if (settings.engine === 'python' && usePythonRequests.getState() === 0) requestPython();
});
