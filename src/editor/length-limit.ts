import { EditorState, type Extension } from '@codemirror/state';

/** Refuses a change that would pass `limit` characters, whole: the text is never cut to fit. */
export function lengthLimit(limit: number, onRefused: () => void): Extension {
  return EditorState.transactionFilter.of((transaction) => {
    if (transaction.changes.newLength <= limit) return transaction;
    queueMicrotask(onRefused);
    return [];
  });
}
