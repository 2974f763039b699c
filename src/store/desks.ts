import type { EditorState, Text } from '@codemirror/state';
import { create } from 'zustand';
import type { DraftRecord } from '../workspace/draft';
import type { Settings, Workspace } from '../workspace/schema';
import { keepInAddress, showInAddress } from './address';
import { Draft } from './draft';
import { inform } from './notices';
import { attend, useSaving } from './saving';
import { setFilter } from './selection';
import { createTextState, textView } from './text';
import { useWorkspace, type TextFile } from './workspace';

/** A workspace as it was left, with its cursor and its undo history. */
export interface Desk {
  settings: Settings;
  text: EditorState;
  file: TextFile | null;
  draft: Draft | null;
  /** The link that it was opened from, which describes it until it is edited. */
  hash: string;
}

/** Older ones are still among the drafts, and need not be kept in memory. */
const mostReplaced = 3;

export const useReplaced = create<{ desks: Desk[] }>(() => ({ desks: [] }));

export function deskOf(
  { text, ...settings }: Settings & { text: string | Text },
  file: TextFile | null = null,
  stored?: DraftRecord,
): Desk {
  const state = createTextState(text);
  const draft = new Draft({ settings, doc: state.doc, file }, stored);
  return { settings, text: state, file, draft, hash: '' };
}

let currentHash = '';

export function currentDesk(): Desk {
  const { settings, file } = useWorkspace.getState();
  return { settings, file, text: textView.state, draft: useSaving.getState().draft, hash: currentHash };
}

/** Shows a desk in place of the current one, which is not remembered. */
export function putDesk({ settings, text, file, draft, hash }: Desk): void {
  textView.setState(text);
  attend(draft);
  currentHash = hash;
  if (!draft?.id) {
    if (hash || file) showInAddress(hash, null);
    else keepInAddress({ ...settings, text: text.doc.toString() });
  }
  useWorkspace.setState(({ generation }) => ({
    settings,
    file,
    previousEngine: null,
    generation: generation + 1,
  }));
  setFilter('all');
}

const mustStay = ({ draft }: Desk) => draft?.isSaved === false;

/** Shows a desk, and offers to bring back the one that it replaces. */
export function openDesk(desk: Desk, what: string): void {
  const left = currentDesk();
  if (left.draft) {
    useReplaced.setState(({ desks }) => ({
      desks: [...desks, left].filter((each, index) => index > desks.length - mostReplaced || mustStay(each)),
    }));
    inform(`Opened ${what}.`, { label: 'Undo', run: bringBack });
  }
  // An earlier desk of the same draft would bring back a state that is no longer the stored one.
  const id = desk.draft?.id;
  if (id)
    useReplaced.setState(({ desks }) => ({
      desks: desks.filter((each) => each.draft?.id !== id || mustStay(each)),
    }));
  putDesk(desk);
}

/** Returns to the workspace that the last link, file, draft or example replaced. */
export function bringBack(): void {
  const { desks } = useReplaced.getState();
  const [earlier, left] = [desks.at(-1), currentDesk()];
  if (!earlier) return;
  useReplaced.setState({ desks: desks.slice(0, -1) });
  putDesk(earlier);
  if (left.draft)
    inform('Your earlier workspace is back.', { label: 'Redo', run: () => openDesk(left, 'it again') });
}

/** Shows a workspace that is not saved as a draft, such as a lesson. `bringBack` returns to the user's own. */
export function openScratch(workspace: Workspace, hash: string): void {
  const left = currentDesk();
  if (left.draft) useReplaced.setState(({ desks }) => ({ desks: [...desks, left] }));
  putDesk({ ...deskOf(workspace), draft: null, hash });
}
