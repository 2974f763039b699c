import * as v from 'valibot';

/**
 * Sets the hash without a history entry, and remembers which draft a reload of this tab should show.
 * It writes only where something differs, so an edit never floods the history.
 */
export function showInAddress(hash: string, draft: string | null): void {
  if (location.hash === hash && draftInAddress() === draft) return;
  history.replaceState({ draft }, '', location.pathname + location.search + hash);
}

export function draftInAddress(): string | null {
  const state: unknown = history.state;
  return v.is(v.object({ draft: v.string() }), state) ? state.draft : null;
}
