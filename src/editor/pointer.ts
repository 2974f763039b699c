import type { EditorView } from '@codemirror/view';
import type { Span } from '../url/span';
import { unpack } from '../worker/highlights';
import { drawnField } from './highlights';

/** The position of the character under the pointer. There is none beside the text, or during a drag. */
export function characterUnder(
  view: EditorView,
  { clientX: x, clientY: y, buttons }: MouseEvent,
): number | null {
  const near = buttons === 0 ? view.posAtCoords({ x, y }) : null;
  if (near === null) return null;
  const holdsPointer = (position: number) => {
    const box = position >= 0 && position < view.state.doc.length ? view.coordsForChar(position) : null;
    return box !== null && box.left <= x && x <= box.right && box.top - 4 <= y && y <= box.bottom + 4;
  };
  return [near, near - 1, near - 2].find(holdsPointer) ?? null;
}

function matchesIn({ state }: EditorView, range: Span) {
  const { highlights, isStale } = state.field(drawnField);
  return isStale ? [] : unpack(highlights, range);
}

/** The number of the innermost group whose capture is under the pointer in the text. */
export function groupUnder(view: EditorView, event: MouseEvent): number | null {
  if (!(event.target instanceof Element && event.target.closest('.cm-group'))) return null;
  const at = characterUnder(view, event);
  if (at === null) return null;
  const numbers = matchesIn(view, { start: at, end: at }).map(
    ({ groups }) => groups.findLastIndex((group) => group && group.start <= at && at < group.end) + 1,
  );
  return numbers.find((number) => number > 0) ?? null;
}

/** What a group captured in the part of the text that is drawn. */
export function capturesOf(view: EditorView, group: number): Span[] {
  const range = view.state.field(drawnField).part ?? { start: view.viewport.from, end: view.viewport.to };
  return matchesIn(view, range).flatMap(({ groups }) => groups[group - 1] ?? []);
}
