import type { EditorView } from '@codemirror/view';
import { Lightbulb, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { hintsFor, type Hint } from '../../pattern/hints';
import type { PatternRole } from '../../pattern/pattern';
import type { Tree } from '../../pattern/tree';
import { point } from '../../store/pointing';
import { IconButton } from '../../ui/icon-button';

interface Props {
  view: EditorView;
  role: PatternRole;
  tree: Tree;
  source: string;
}

/** The next ones show as these are mended. */
const mostShown = 2;

export function PatternHints({ view, role, tree, source }: Props) {
  const [dismissed, setDismissed] = useState<string[]>([]);
  const hints = useMemo(() => hintsFor(tree, source), [tree, source]);

  function mend({ fix }: Hint) {
    if (source !== view.state.doc.toString()) return;
    view.dispatch({ changes: fix.edits.map(({ start, end, insert }) => ({ from: start, to: end, insert })) });
    view.focus();
  }

  function dismiss({ message }: Hint) {
    setDismissed([...dismissed, message]);
    point(null);
    view.focus();
  }

  return hints
    .filter(({ message }) => !dismissed.includes(message))
    .slice(0, mostShown)
    .map((hint, index) => {
      const light = () => point({ role, span: { start: hint.start, end: hint.end }, group: null });
      const dim = () => point(null);
      return (
        <p
          key={index}
          className="pattern-note muted"
          onMouseEnter={light}
          onMouseLeave={dim}
          onFocus={light}
          onBlur={dim}
        >
          <Lightbulb aria-hidden />
          <span>{hint.message}</span>
          <button className="button small" onClick={() => mend(hint)}>
            {hint.fix.label}
          </button>
          <IconButton label="Dismiss this hint" icon={X} onClick={() => dismiss(hint)} />
        </p>
      );
    });
}
