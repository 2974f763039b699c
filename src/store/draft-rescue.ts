import * as v from 'valibot';
import { draftSchema, type DraftRecord } from '../workspace/draft';
import { stampOf, type Draft } from './draft';
import { fetchDraft, isRecord, newId, putDraft } from './draft-storage';
import { forget, remember, rememberedUnder } from './preferences';

const prefix = 'rescue:';
const longestRescue = 1_500_000;

const rescueSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ record: draftSchema, seen: v.nullable(v.string()) }),
);

const keyOf = ({ writer, id }: Pick<DraftRecord, 'writer' | 'id'>) => `${prefix}${writer} ${id}`;

/**
 * A closing page cannot wait for IndexedDB, so its last changes go to localStorage, which writes at once.
 * False where they do not fit.
 */
export function rescue(draft: Draft): boolean {
  if (draft.journalSize > longestRescue) return false;
  const record = draft.record();
  return remember(keyOf(record), JSON.stringify({ record, seen: draft.seen }));
}

export function dropRescue(record: Pick<DraftRecord, 'writer' | 'id'>): void {
  forget(keyOf(record));
}

/** Moves what closed pages left behind into the drafts. */
export async function recoverRescues(): Promise<void> {
  for (const value of rememberedUnder(prefix)) {
    const { success, output } = v.safeParse(rescueSchema, value);
    if (!success) continue;
    const { record, seen } = output;
    const { record: stored, snapshot } = await fetchDraft(record.id);
    const other = isRecord(stored) ? stored : null;
    const hasItsText = record.snapshot === null || record.snapshot === other?.snapshot;
    const isOwn = other?.writer === record.writer;
    if (hasItsText && !(isOwn && other.updated >= record.updated)) {
      const follows = stored === undefined || isOwn || (other !== null && stampOf(other) === seen);
      await (follows ? putDraft(record, undefined) : putDraft({ ...record, id: newId() }, snapshot));
    }
    dropRescue(record);
  }
}
