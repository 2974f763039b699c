import { useSetting } from '../../store/workspace';
import './note-panel.css';

/** The workspace's title and note, which the reader of a link or an example sees first. */
export function NotePanel() {
  const title = useSetting('title');
  const note = useSetting('note');
  if (!title && !note) return null;
  return (
    <section className="note-panel" aria-label="Note">
      {title && <h2>{title}</h2>}
      {note && <p>{note}</p>}
    </section>
  );
}
