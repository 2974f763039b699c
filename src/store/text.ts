import { EditorState, Text } from '@codemirror/state';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { lengthLimit } from '../editor/length-limit';
import { matchHover, type AskNativeSpan } from '../editor/match-hover';
import { textEditor } from '../editor/text-editor';
import { limits, megabyte } from '../workspace/limits';
import { convertLineEnds, type LineEnd } from '../workspace/line-ends';
import type { Workspace } from '../workspace/schema';
import { refuse } from './notices';
import { showSpotsIn } from './spots';
import { useWorkspace } from './workspace';

const listeners: ((update: ViewUpdate) => void)[] = [];

let askNativeSpan: AskNativeSpan | undefined;

export function askNativeSpanWith(ask: AskNativeSpan): void {
  askNativeSpan = ask;
}

const extensions = [
  textEditor,
  matchHover(async (span) => (await askNativeSpan?.(span)) ?? null),
  lengthLimit(limits.text, () =>
    refuse(
      `That would take the text past ${limits.text / megabyte} MB, the most that Matchbook holds. Nothing was changed.`,
    ),
  ),
  EditorView.updateListener.of((update) => {
    for (const listener of listeners) listener(update);
  }),
];

const pieceLength = 2 * megabyte;

/** Cuts a large text into lines a piece at a time, so that the page stays live while it opens. */
export async function prepareText(text: string): Promise<Text> {
  let doc = Text.empty;
  for (let from = 0; from < text.length; from += pieceLength) {
    if (from > 0) await new Promise((resolve) => setTimeout(resolve));
    doc = doc.append(Text.of(text.slice(from, from + pieceLength).split('\n')));
  }
  return doc;
}

export function createTextState(text: string | Text): EditorState {
  return EditorState.create({ doc: text, extensions });
}

/** The one owner of the sample text. */
export const textView = new EditorView({ state: createTextState('') });

showSpotsIn(textView, 'text');

export function onTextUpdate(listener: (update: ViewUpdate) => void): void {
  listeners.push(listener);
}

export function convertText(to: LineEnd): void {
  const { doc, selection } = textView.state;
  const insert = textView.state.toText(convertLineEnds(doc.toString(), to));
  const anchor = insert.line(doc.lineAt(selection.main.head).number).from;
  textView.dispatch({
    changes: { from: 0, to: doc.length, insert },
    selection: { anchor },
    scrollIntoView: true,
  });
}

/** Turns the whole text into a string, so it is not for use on a keystroke. */
export function currentWorkspace(): Workspace {
  return { ...useWorkspace.getState().settings, text: textView.state.doc.toString() };
}
