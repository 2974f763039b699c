import { ChangeSet, type Text } from '@codemirror/state';
import { editsOf } from '../editor/text-editor';
import type { DraftRecord } from '../workspace/draft';
import { formatVersion, type Settings } from '../workspace/schema';
import { isRecord, newId, putDraft, type Snapshot } from './draft-storage';
import { piecesOf } from './text-pieces';
import type { TextFile } from './workspace';

export interface DraftContent {
  settings: Settings;
  doc: Text;
  file: TextFile | null;
}

/** Edits that insert more than this are folded into a new snapshot, so that a key always saves little. */
const longestJournal = 100_000;

/** Names this page among those that write drafts. */
export const writer = newId();

/** Names a state of a stored draft. */
export const stampOf = (record: DraftRecord) => `${record.writer} ${record.updated}`;

const whole = (doc: Text) => ChangeSet.of({ from: 0, insert: doc }, 0);

/** The saving of one workspace. It becomes a stored draft on its first change. */
export class Draft {
  id: string | null = null;
  /** The stamp of the stored state that this one follows from. */
  seen: string | null = null;
  userName: string | null = null;
  private snapshot: string | null = null;
  /** From the snapshot, or from an empty text, to the text as it is. */
  private journal: ChangeSet;
  private sinceSaveBegan: ChangeSet | null = null;
  private changes = 0;
  private savedChanges = 0;
  private updated = 0;

  constructor(
    public content: DraftContent,
    stored?: DraftRecord,
  ) {
    this.journal = whole(content.doc);
    if (!stored) return;
    this.id = stored.id;
    this.seen = stampOf(stored);
    this.userName = stored.isNamedByUser ? stored.name : null;
    this.snapshot = stored.snapshot;
    const growth = stored.edits.reduce(
      (sum, { start, end, insert }) => sum + insert.length - (end - start),
      0,
    );
    this.journal = stored.edits.reduce(
      (journal, { start, end, insert }) =>
        journal.compose(ChangeSet.of({ from: start, to: end, insert }, journal.newLength, '\n')),
      ChangeSet.empty(stored.textLength - growth),
    );
  }

  get isSaved(): boolean {
    return this.changes === this.savedChanges;
  }

  get name(): string {
    const { settings, file } = this.content;
    const pattern = settings[settings.mode] || settings.find || settings.validate;
    return this.userName ?? ((file?.name ?? (settings.title || pattern)).slice(0, 80) || 'Untitled');
  }

  change(content: DraftContent, edits?: ChangeSet): void {
    this.id ??= newId();
    this.content = content;
    this.changes++;
    this.updated = Math.max(Date.now(), this.updated + 1);
    if (!edits) return;
    this.journal = this.journal.compose(edits);
    this.sinceSaveBegan &&= this.sinceSaveBegan.compose(edits);
  }

  /** Lets go of the stored draft. The next change starts another. */
  detach(): void {
    this.id = this.seen = this.snapshot = null;
    this.journal = whole(this.content.doc);
    this.savedChanges = this.changes;
  }

  /** How much the journal holds, counting each edit as a short line. */
  get journalSize(): number {
    let size = 0;
    this.journal.iterChangedRanges((_from, _to, start, end) => (size += end - start + 100));
    return size;
  }

  record(journal = this.journal, snapshot = this.snapshot): DraftRecord {
    const { settings, doc, file } = this.content;
    return {
      matchbook: formatVersion,
      workspace: settings,
      id: this.id ?? '',
      name: this.name,
      isNamedByUser: this.userName !== null,
      fileName: file?.name ?? null,
      isGarbled: file?.isGarbled,
      updated: this.updated,
      writer,
      snapshot,
      edits: editsOf(journal),
      textLength: doc.length,
    };
  }

  /** Stores the state as it is now. Gives false where another tab changed the draft first: this one is then a copy. */
  async save(): Promise<boolean> {
    const {
      changes,
      id,
      content: { doc },
    } = this;
    const needsSnapshot = this.journalSize > longestJournal;
    const record = needsSnapshot ? this.record(ChangeSet.empty(doc.length), newId()) : this.record();
    this.sinceSaveBegan = ChangeSet.empty(doc.length);
    const isUntouched = (stored: unknown) =>
      (isRecord(stored) ? stampOf(stored) : (stored ?? null)) === this.seen;
    const isStored = await putDraft(record, needsSnapshot ? await snapshotOf(doc) : undefined, isUntouched);
    if (this.id !== id) return true;
    if (!isStored) {
      this.detach();
      this.change(this.content);
      return false;
    }
    this.seen = stampOf(record);
    this.savedChanges = changes;
    if (needsSnapshot) [this.snapshot, this.journal] = [record.snapshot, this.sinceSaveBegan];
    return true;
  }
}

async function snapshotOf(doc: Text): Promise<Snapshot> {
  const pieces = [];
  for await (const piece of piecesOf(doc)) pieces.push(new Blob([JSON.stringify(piece)]));
  return pieces;
}
