import type { EditorState, Extension } from '@codemirror/state';
import { EditorView, hoverTooltip } from '@codemirror/view';
import { explain, explanationsAround, type Explanation } from '../pattern/explain/explain';
import { groupColour } from '../pattern/pattern';
import type { Tree } from '../pattern/tree';
import { element } from './dom';
import { treeField } from './pattern-colours';
import { characterUnder } from './pointer';
import { steadyHover } from './steady-hover';

const explained = new WeakMap<Tree, Explanation[]>();

function itemAt(state: EditorState, position: number): Explanation | null {
  const tree = state.field(treeField);
  if (!tree) return null;
  const trivia = tree.trivia.find(({ start, end }) => start <= position && position < end);
  if (trivia?.kind === 'comment' || trivia?.kind === 'space') {
    const text =
      trivia.kind === 'comment' ? 'A comment, which is ignored' : 'White space, which verbose mode ignores';
    return { ...trivia, text, note: '', group: null, children: [], isSummary: false };
  }
  const items = explained.get(tree) ?? explain(tree);
  explained.set(tree, items);
  return explanationsAround(items, { start: position, end: position + 1 }).at(-1) ?? null;
}

function card({ text, note, group }: Explanation): HTMLElement {
  const title = element('strong', group === null ? '' : `token-group ${groupColour(group)}`, text);
  const dom = element('div', 'token-card', title, element('div', 'muted', note));
  dom.role = 'tooltip';
  return dom;
}

/** Explains the token under the pointer, and tells `onPoint` which it is. */
export function patternHover(onPoint: (item: Explanation | null) => void): Extension {
  return [
    steadyHover,
    hoverTooltip(
      ({ state }, position, side) => {
        const start = side < 0 ? position - 1 : position;
        const item = itemAt(state, start);
        return item && { pos: start, end: start + 1, above: true, create: () => ({ dom: card(item) }) };
      },
      { hideOnChange: true, hoverTime: 350 },
    ),
    EditorView.domEventObservers({
      mousemove(event, view) {
        const position = characterUnder(view, event);
        onPoint(position === null ? null : itemAt(view.state, position));
      },
      mouseleave: () => onPoint(null),
    }),
  ];
}
