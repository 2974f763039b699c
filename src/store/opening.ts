import { undoDepth } from '@codemirror/commands';
import { readWorkspaceFile, workspaceExtension } from '../workspace/file';
import { limits, megabyte } from '../workspace/limits';
import { readLink } from '../workspace/link';
import type { Workspace } from '../workspace/schema';
import { currentDesk, deskOf, openDesk, putDesk } from './desks';
import { fetchDraft, isRecord, readStoredDraft, removeDraft, type StoredDraft } from './draft-storage';
import { download } from './hand-over';
import { dismissNotice, refuse } from './notices';
import { noteChange, saveNow } from './saving';
import { prepareText, textView } from './text';
import { useWorkspace } from './workspace';

export function openWorkspace(workspace: Workspace, what: string): void {
  openDesk(deskOf(workspace), what);
}

let latestOpening = 0;

/** Reads something and then opens it, unless something else has been asked for since. */
async function afterReading<Value>(reading: Promise<Value>, then: (value: Value) => void) {
  const opening = ++latestOpening;
  useWorkspace.setState({ isOpening: true });
  const value = await reading;
  if (opening !== latestOpening) return;
  then(value);
  useWorkspace.setState({ isOpening: false });
}

/** Opens the workspace that a history entry holds, ahead of any link that is still being read. */
export function returnTo(workspace: Workspace): Promise<void> {
  return afterReading(Promise.resolve(), () => openWorkspace(workspace, 'what was here before'));
}

export function openLink(hash: string): Promise<void> {
  return afterReading(readLink(hash), (reading) => {
    if (reading.ok) openDesk({ ...deskOf(reading.workspace), hash: `#${hash}` }, 'a link');
    else refuse(`This link cannot be opened: ${reading.reason}. Nothing was changed.`);
  });
}

function readText(file: File, encoding?: string): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? reader.result : null);
    reader.readAsText(file, encoding);
  });
}

export async function openFile(file: File, encoding?: string): Promise<void> {
  const cannot = (reason: string) => refuse(`${file.name} cannot be opened: ${reason}. Nothing was changed.`);
  if (file.size > limits.text) {
    return cannot(
      `it is too large, at ${Math.ceil(file.size / megabyte)} MB. The limit is ${limits.text / megabyte} MB`,
    );
  }
  dismissNotice();
  const reading = readText(file, encoding).then(async (text) =>
    text === null ? null : { text, doc: await prepareText(text) },
  );
  await afterReading(reading, (read) => {
    if (!read) return cannot('the browser could not read it');
    const { text, doc } = read;
    if (file.name.endsWith(workspaceExtension)) {
      const saved = readWorkspaceFile(text);
      if (!saved.ok) return cannot(saved.reason);
      openDesk(deskOf(saved.workspace, { name: file.name }), file.name);
      return noteChange();
    }
    // UTF-16 without a byte order mark decodes without complaint, into text that is half NULs.
    const isGarbled = text.includes('\ufffd') || text.includes('\0');
    const source = { name: file.name, isGarbled, bytes: isGarbled || encoding ? file : undefined, encoding };
    const desk = deskOf({ ...useWorkspace.getState().settings, text: doc }, source);
    // Trying another encoding is part of the same opening, unless there are edits to bring back.
    if (encoding !== undefined && undoDepth(textView.state) === 0) {
      const garbled = currentDesk().draft?.id;
      if (garbled)
        void saveNow()
          .then(() => removeDraft(garbled))
          .catch(() => {});
      putDesk(desk);
    } else {
      openDesk(desk, file.name);
    }
    noteChange();
  });
}

/** Takes the text as it was decoded, and lets go of the file's bytes. */
export function keepEncoding(): void {
  useWorkspace.setState(({ file }) => ({ file: file && { name: file.name } }));
  noteChange();
}

/** Everything that is stored of a draft, for one that cannot be read. */
export function downloadStored({ record, snapshot }: StoredDraft): void {
  const pieces = Array.isArray(snapshot) ? snapshot.flatMap((piece) => ['\n', piece]) : [];
  download('unreadable-draft.txt', new Blob([JSON.stringify(record, null, 2), ...pieces]));
}

export function openDraft(id: string): Promise<void> {
  async function read() {
    await saveNow();
    const stored = await fetchDraft(id);
    const reading = await readStoredDraft(stored);
    return { stored, reading, doc: await prepareText(reading.ok ? reading.workspace.text : '') };
  }
  return afterReading(
    read().catch(() => null),
    (result) => {
      if (!result) return refuse('The drafts cannot be reached: this browser’s storage is blocked.');
      const { stored, reading, doc } = result;
      const { record } = stored;
      if (reading.ok && isRecord(record)) {
        const file = record.fileName === null ? null : { name: record.fileName, isGarbled: record.isGarbled };
        openDesk(deskOf({ ...reading.workspace, text: doc }, file, record), `the draft “${record.name}”`);
      } else if (!reading.ok && record !== undefined) {
        refuse(`A draft cannot be read: ${reading.reason}. It is kept as it is.`, {
          label: 'Download it',
          run: () => downloadStored(stored),
        });
      }
    },
  );
}
