import { undoDepth } from '@codemirror/commands';
import { bringBack } from '../store/desks';
import { useLearning } from '../store/learning';
import { stepSelection } from '../store/matching';
import { textView } from '../store/text';

const editorsByKey: Record<string, string> = {
  KeyF: 'Find pattern',
  KeyV: 'Validate pattern',
  KeyE: 'Sample text',
};

export function listenForShortcuts(): void {
  // Capturing, so that the editor's history is seen as it was before the key.
  window.addEventListener('keydown', onKeyDown, { capture: true });
}

function onKeyDown(event: KeyboardEvent) {
  const hasModifier = event.ctrlKey || event.metaKey;
  if (event.key === 'F8' || event.key === 'F3' || (hasModifier && event.key.toLowerCase() === 'g')) {
    stepSelection('matches', event.shiftKey ? -1 : 1);
  } else if (event.altKey && event.shiftKey && !hasModifier && event.code in editorsByKey) {
    document.querySelector<HTMLElement>(`[role=textbox][aria-label='${editorsByKey[event.code]}']`)?.focus();
  } else if (hasModifier && event.key === 'z' && !event.shiftKey && !event.repeat && isAtStartOfText()) {
    bringBack();
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

/** Before the first edit of a text comes the opening of it. */
function isAtStartOfText(): boolean {
  const isTypingElsewhere =
    !textView.hasFocus && document.activeElement?.matches('input, textarea, [contenteditable]');
  return !isTypingElsewhere && useLearning.getState().lessonId === null && undoDepth(textView.state) === 0;
}
