import { emptyWorkspace } from '../workspace/schema';
import { deskOf, putDesk, useReplaced } from './desks';
import { writer } from './draft';
import { fetchDraft, isRecord, listDrafts, newId, putDraft, removeDraft } from './draft-storage';
import { inform, refuse } from './notices';
import { openDraft, openWorkspace } from './opening';
import { noteChange, saveNow, useSaving } from './saving';

/** Null where storage cannot be reached. */
export async function allDrafts() {
  await saveNow();
  return listDrafts().catch(() => null);
}

export function startEmptyDraft(): void {
  openWorkspace(emptyWorkspace, 'an empty workspace');
}

/** Carries out a change to the stored drafts, or says that it failed. */
async function changing(change: () => Promise<unknown>): Promise<void> {
  await saveNow();
  await change().catch(() => refuse('That could not be stored: this browser’s storage is full or blocked.'));
}

/** A desk in memory would go on from a state that is no longer the stored one. */
function forgetDesk(id: string) {
  useReplaced.setState(({ desks }) => ({ desks: desks.filter(({ draft }) => draft?.id !== id) }));
}

export function renameDraft(id: string, name: string): Promise<void> {
  return changing(async () => {
    const { draft } = useSaving.getState();
    if (draft?.id === id) {
      draft.userName = name;
      return noteChange();
    }
    const { record } = await fetchDraft(id);
    // The stamp stays, so a tab that has the draft open carries on undisturbed.
    if (isRecord(record)) await putDraft({ ...record, name, isNamedByUser: true }, undefined);
    for (const desk of useReplaced.getState().desks) if (desk.draft?.id === id) desk.draft.userName = name;
  });
}

export function duplicateDraft(id: string): Promise<void> {
  return changing(async () => {
    const { record, snapshot } = await fetchDraft(id);
    if (!isRecord(record)) return;
    await putDraft(
      {
        ...record,
        id: newId(),
        name: `Copy of ${record.name}`,
        isNamedByUser: true,
        writer,
        updated: Date.now(),
      },
      snapshot,
    );
  });
}

export function deleteDraft(id: string, name: string, onRestored: () => void): Promise<void> {
  return changing(async () => {
    const isOpen = useSaving.getState().id === id;
    const restore = await removeDraft(id);
    forgetDesk(id);
    if (isOpen) putDesk(deskOf(emptyWorkspace));
    const undo = async () => {
      await changing(restore);
      inform(`“${name}” is back.`);
      if (isOpen) await openDraft(id);
      onRestored();
    };
    inform(`Deleted “${name}”.`, { label: 'Undo', run: () => void undo() });
  });
}
