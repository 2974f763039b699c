import { invisible, invisibleName } from '../pattern/invisibles';

const hidden = new RegExp(`(${invisible.source}|[\\t\\n])`);

/** The user's text, with a label in place of each character that would not show. */
export function VisibleText({ text }: { text: string }) {
  return text.split(hidden).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const name = invisibleName(piece.charCodeAt(0));
    return <span key={index} role="img" className="invisible" data-name={name} aria-label={name} />;
  });
}
