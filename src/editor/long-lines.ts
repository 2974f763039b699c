import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin } from '@codemirror/view';

const longLine = Decoration.line({ class: 'cm-long-line' });

/** Wraps a very long line at any character, so that a place in it can be told from a height. */
const evenRows = EditorView.decorations.of((view) =>
  Decoration.set(
    view.viewportLineBlocks.filter(({ length }) => length > 10_000).map(({ from }) => longLine.range(from)),
  ),
);

/** Not part of CodeMirror's documented interface, which is why its version is pinned. */
interface Internals {
  viewState: {
    heightOracle: { lineHeight: number; lineLength: number };
    gapSize(line: unknown, from: number, to: number): number;
  };
}

/**
 * CodeMirror sizes the parts of a long line that it leaves out by the rows that it has rendered. Over megabytes
 * that wavers by more than a screen, which leaves the screen blank or has the whole line rendered.
 */
const steadyGaps = ViewPlugin.define((view) => {
  const { viewState } = view as unknown as Internals;
  viewState.gapSize = (_line, from, to) =>
    ((to - from) / viewState.heightOracle.lineLength) * viewState.heightOracle.lineHeight;
  return {};
});

/** Keeps a line of megabytes scrollable. */
export const longLines: Extension = [evenRows, steadyGaps];
