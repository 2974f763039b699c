import type { Spot } from '../editor/spotlight';
import { VisibleText } from './visible-text';

interface Props {
  text: string;
  /** In order and apart. The last one is kept in view. */
  spots: Spot[];
  /** How many characters to show on each side of the last spot. */
  context?: number;
}

/** A text with some spans marked, cut down to the part that matters. */
export function MarkedText({ text, spots, context = 120 }: Props) {
  const focus = spots.at(-1)?.start ?? 0;
  const [from, to] = [Math.max(0, focus - context), Math.min(text.length, focus + context)];
  const piece = (start: number, end: number) => (
    <VisibleText text={text.slice(Math.max(from, start), Math.max(from, Math.min(to, end)))} />
  );
  return (
    <code className="marked-text">
      {from > 0 && '…'}
      {spots.map(({ start, end, tone }, index) => (
        <span key={index}>
          {piece(spots[index - 1]?.end ?? 0, start)}
          {(start < end || tone !== 'reached') && (
            <mark className={`spot-${tone} ${start === end ? 'spot-caret' : ''}`}>{piece(start, end)}</mark>
          )}
        </span>
      ))}
      {piece(spots.at(-1)?.end ?? 0, to)}
      {to < text.length && '…'}
    </code>
  );
}
