import { createStore, delMany, promisifyRequest, setMany } from 'idb-keyval';
import * as v from 'valibot';
import { draftSchema, readDraft, type DraftRecord } from '../workspace/draft';
import type { Reading } from '../workspace/schema';

/** A large text in pieces. Each is JSON, which unlike UTF-8 can carry half a surrogate pair. */
export type Snapshot = Blob[];

/** A draft as it lies in storage, whether or not it can be read. */
export interface StoredDraft {
  id: string;
  record: unknown;
  snapshot: Snapshot | undefined;
}

const store = createStore('matchbook', 'drafts');
const recordKey = (id: string) => `draft:${id}`;
const snapshotKey = (id: string) => `text:${id}`;

export const isRecord = (value: unknown): value is DraftRecord => v.is(draftSchema, value);

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Every draft, the latest first. `record` is null for one that is damaged. */
export async function listDrafts(): Promise<{ id: string; record: DraftRecord | null }[]> {
  const range = IDBKeyRange.bound('draft:', 'draft;');
  const [keys, values] = await store('readonly', (objects) =>
    Promise.all([
      promisifyRequest(objects.getAllKeys(range)),
      promisifyRequest<unknown[]>(objects.getAll(range)),
    ]),
  );
  return values
    .map((value, index) => ({
      id: (keys[index] as string).slice('draft:'.length),
      record: isRecord(value) ? value : null,
    }))
    .sort((a, b) => (b.record?.updated ?? 0) - (a.record?.updated ?? 0));
}

export function fetchDraft(id: string): Promise<StoredDraft> {
  return store('readonly', async (objects) => {
    const [record, snapshot] = await Promise.all([
      promisifyRequest<unknown>(objects.get(recordKey(id))),
      promisifyRequest<Snapshot | undefined>(objects.get(snapshotKey(id))),
    ]);
    return { id, record, snapshot };
  });
}

export async function readStoredDraft({ record, snapshot = [] }: StoredDraft): Promise<Reading> {
  if (!isRecord(record)) return { ok: false, reason: 'it is damaged, or from a newer version of Matchbook' };
  try {
    const pieces = record.snapshot === null ? [] : await Promise.all(snapshot.map((blob) => blob.text()));
    return readDraft(record, pieces.map((piece) => JSON.parse(piece) as string).join(''));
  } catch {
    return { ok: false, reason: 'its text is damaged' };
  }
}

/**
 * Stores a record, and a snapshot if one is given, in one transaction. Writes nothing, and gives false,
 * unless `mayReplace` accepts what is there.
 */
export function putDraft(
  record: DraftRecord,
  snapshot: Snapshot | undefined,
  mayReplace: (stored: unknown) => boolean = () => true,
): Promise<boolean> {
  return store('readwrite', async (objects) => {
    if (!mayReplace(await promisifyRequest(objects.get(recordKey(record.id))))) return false;
    objects.put(record, recordKey(record.id));
    if (snapshot) objects.put(snapshot, snapshotKey(record.id));
    await promisifyRequest(objects.transaction);
    return true;
  });
}

/** Gives the function that puts it back. */
export async function removeDraft(id: string): Promise<() => Promise<void>> {
  const { record, snapshot } = await fetchDraft(id);
  // A stored blob's bytes may go with its entry, so they are copied first.
  const pieces = Array.isArray(snapshot)
    ? await Promise.all(snapshot.map(async (blob) => new Blob([await blob.arrayBuffer()])))
    : undefined;
  await delMany([recordKey(id), snapshotKey(id)], store);
  return () =>
    setMany(
      [
        [recordKey(id), record],
        [snapshotKey(id), pieces],
      ],
      store,
    );
}
