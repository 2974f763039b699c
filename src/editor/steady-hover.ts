import { EditorView } from '@codemirror/view';

/**
 * Lighting what is pointed at replaces the element under the pointer, and CodeMirror gives no tooltip for an
 * element that has gone. This tells it of the new one.
 */
export const steadyHover = EditorView.domEventObservers({
  mouseover: (event) => void event.target?.dispatchEvent(new MouseEvent('mousemove', event)),
});
