import { Transaction, type Extension, type Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';

interface Binding<Value> {
  value: Value;
  extensions: () => Extension;
  read: (doc: Text) => Value;
  write: (value: Value) => string;
  onChange: (value: Value) => void;
  /** Told of the line that the cursor is on. */
  onLine?: (line: string) => void;
}

/** An editor of a value in the store. What the user typed is rewritten only when the value changes elsewhere. */
export function useBoundEditor<Value>({ value, extensions, read, write, onChange, onLine }: Binding<Value>) {
  const host = useRef<HTMLDivElement>(null);
  const shown = useRef(value);
  const view = useRef<EditorView>(undefined);

  const onEdit = useEffectEvent((doc: Text) => onChange((shown.current = read(doc))));
  const onCursor = useEffectEvent((line: string) => onLine?.(line));
  const create = useEffectEvent(() => {
    const listener = EditorView.updateListener.of((update) => {
      const { state, docChanged, selectionSet, focusChanged, transactions } = update;
      const isOwn = !transactions.some((each) => each.annotation(Transaction.remote));
      if (docChanged && isOwn) onEdit(state.doc);
      if (selectionSet || ((docChanged || focusChanged) && update.view.hasFocus))
        onCursor(state.doc.lineAt(state.selection.main.head).text);
    });
    return new EditorView({
      doc: write(value),
      extensions: [extensions(), listener],
      parent: host.current ?? undefined,
    });
  });
  useLayoutEffect(() => {
    const created = create();
    view.current = created;
    return () => created.destroy();
  }, []);

  const show = useEffectEvent((editor: EditorView, next: Value) => {
    shown.current = next;
    editor.dispatch({
      changes: { from: 0, to: editor.state.doc.length, insert: write(next) },
      annotations: Transaction.remote.of(true),
    });
  });
  useEffect(() => {
    if (view.current && value !== shown.current) show(view.current, value);
  }, [value]);

  return { host, view };
}
