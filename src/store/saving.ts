import type { ChangeSet } from '@codemirror/state';
import { create } from 'zustand';
import { showInAddress } from './address';
import { writer, type Draft, type DraftContent } from './draft';
import { dropRescue, rescue } from './draft-rescue';
import { inform } from './notices';
import { onTextUpdate, textView } from './text';
import { useWorkspace } from './workspace';

interface Saving {
  /** Saves the workspace on show. Null for one that is not kept as a draft, such as a lesson. */
  draft: Draft | null;
  /** Null until the workspace has been changed. */
  id: string | null;
  isFailing: boolean;
}

export const useSaving = create<Saving>(() => ({ draft: null, id: null, isFailing: false }));

/** Long enough for a key's highlight to be painted first. */
const delay = 60;

const unsaved = new Set<Draft>();
let turn = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

async function saveAll() {
  try {
    for (const draft of unsaved) {
      while (!(await draft.save())) {
        if (draft === useSaving.getState().draft) attend(draft);
        inform('Another tab changed or deleted this draft, so your edits go on in a copy of it.');
      }
      if (!draft.isSaved) continue;
      unsaved.delete(draft);
      dropRescue({ writer, id: draft.id ?? '' });
    }
    if (useSaving.getState().isFailing) useSaving.setState({ isFailing: false });
  } catch {
    useSaving.setState({ isFailing: true });
  }
}

/** Settles once every change so far is stored, or has failed to be. */
export function saveNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  return (turn = turn.then(saveAll));
}

const hasUnsavedWork = () => unsaved.size > 0;

function currentContent(): DraftContent {
  const { settings, file } = useWorkspace.getState();
  return { settings, doc: textView.state.doc, file };
}

/** Makes `draft` the one that changes go to. */
export function attend(draft: Draft | null): void {
  useSaving.setState({ draft, id: draft?.id ?? null });
  if (draft?.id) showInAddress('', draft.id);
}

export function noteChange(edits?: ChangeSet): void {
  const { draft, id } = useSaving.getState();
  if (!draft) return;
  draft.change(currentContent(), edits);
  // A link in the address bar no longer describes the page.
  if (draft.id !== id || location.hash) attend(draft);
  unsaved.add(draft);
  timer ??= setTimeout(() => void saveNow(), delay);
}

export function startSaving(): void {
  onTextUpdate(({ docChanged, changes }) => docChanged && noteChange(changes));
  useWorkspace.subscribe((now, before) => {
    if (now.generation === before.generation && now.settings !== before.settings) noteChange();
  });
  const rescueAll = () =>
    [...unsaved]
      .filter((draft) => !draft.isSaved)
      .map(rescue)
      .every(Boolean);
  window.addEventListener('pagehide', rescueAll);
  document.addEventListener('visibilitychange', () => document.hidden && rescueAll());
  window.addEventListener('beforeunload', (event) => {
    if (!rescueAll() || (useSaving.getState().isFailing && hasUnsavedWork())) event.preventDefault();
  });
}
