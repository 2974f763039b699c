import { undoDepth } from '@codemirror/commands';
import type { EditorState } from '@codemirror/state';
import { create } from 'zustand';
import { readWorkspaceFile, workspaceExtension } from '../workspace/file';
import { limits, megabyte } from '../workspace/limits';
import { readLink } from '../workspace/link';
import type { Settings, Workspace } from '../workspace/schema';
import { dismissNotice, inform, refuse } from './notices';
import { setFilter } from './selection';
import { createTextState, textView } from './text';
import { useWorkspace, type TextFile } from './workspace';

/** A workspace as it was left, with its cursor and its undo history. */
interface Desk {
  settings: Settings;
  text: EditorState;
  file: TextFile | null;
}

export const useReplaced = create<{ desks: Desk[] }>(() => ({ desks: [] }));

function currentDesk(): Desk {
  const { settings, file } = useWorkspace.getState();
  return { settings, file, text: textView.state };
}

function put({ settings, text, file }: Desk) {
  textView.setState(text);
  useWorkspace.setState(({ generation }) => ({
    settings,
    file,
    previousEngine: null,
    generation: generation + 1,
  }));
  setFilter('all');
}

function open(desk: Desk, what: string) {
  if (useWorkspace.getState().generation > 0) {
    useReplaced.setState(({ desks }) => ({ desks: [...desks, currentDesk()] }));
    inform(`Opened ${what}.`, { label: 'Undo', run: bringBack });
  }
  put(desk);
}

/** Returns to the workspace that the last link, file or example replaced. */
export function bringBack(): void {
  const { desks } = useReplaced.getState();
  const [earlier, left] = [desks.at(-1), currentDesk()];
  if (!earlier) return;
  useReplaced.setState({ desks: desks.slice(0, -1) });
  put(earlier);
  inform('Your earlier workspace is back.', { label: 'Redo', run: () => open(left, 'it again') });
}

export function openWorkspace(
  { text, ...settings }: Workspace,
  what: string,
  file: TextFile | null = null,
): void {
  open({ settings, text: createTextState(text), file }, what);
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

export function openLink(hash: string): Promise<void> {
  return afterReading(readLink(hash), (reading) => {
    if (reading.ok) openWorkspace(reading.workspace, 'a link');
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
  await afterReading(readText(file, encoding), (text) => {
    if (text === null) return cannot('the browser could not read it');
    if (file.name.endsWith(workspaceExtension)) {
      const reading = readWorkspaceFile(text);
      if (!reading.ok) return cannot(reading.reason);
      return openWorkspace(reading.workspace, file.name, { name: file.name, undecoded: null });
    }
    // UTF-16 without a byte order mark decodes without complaint, into text that is half NULs.
    const isDoubtful = encoding !== undefined || text.includes('\ufffd') || text.includes('\0');
    const source = { name: file.name, undecoded: isDoubtful ? file : null, encoding };
    const desk = { settings: useWorkspace.getState().settings, text: createTextState(text), file: source };
    // Trying another encoding is part of the same opening, unless there are edits to bring back.
    if (encoding !== undefined && undoDepth(textView.state) === 0) put(desk);
    else open(desk, file.name);
  });
}
