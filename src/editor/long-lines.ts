import { Decoration, EditorView } from '@codemirror/view';

const longLine = Decoration.line({ class: 'cm-long-line' });

/**
 * Wraps a very long line at any character. CodeMirror renders only part of such a line, and where rows
 * differ in length it has to lay that part out several times to find the right one.
 */
export const evenRowsInLongLines = EditorView.decorations.of((view) =>
  Decoration.set(
    view.viewportLineBlocks.filter(({ length }) => length > 10_000).map(({ from }) => longLine.range(from)),
  ),
);
