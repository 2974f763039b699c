import * as v from 'valibot';
import { readWorkspace, type Workspace } from '../workspace/schema';

/**
 * Sets the hash without a history entry, and remembers which draft a reload of this tab should show.
 * It writes only where something differs, so an edit never floods the history.
 */
export function showInAddress(hash: string, draft: string | null): void {
  if (location.hash === hash && draftInAddress() === draft) return;
  history.replaceState({ draft }, '', location.pathname + location.search + hash);
}

/** An unedited example has neither a link nor a draft, so its history entry holds it for Back and Forward. */
export function keepInAddress(example: Workspace): void {
  history.replaceState({ example }, '', location.pathname + location.search);
}

export function draftInAddress(): string | null {
  const state: unknown = history.state;
  return v.is(v.object({ draft: v.string() }), state) ? state.draft : null;
}

export function exampleInAddress(): Workspace | null {
  const state: unknown = history.state;
  const reading = v.is(v.object({ example: v.unknown() }), state) ? readWorkspace(state.example) : null;
  return reading?.ok ? reading.workspace : null;
}
