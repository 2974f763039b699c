import { Plus } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { allDrafts, startEmptyDraft } from '../../store/drafts';
import { closePopoverAround } from '../../ui/popover';
import { DraftRow } from './draft-row';
import './drafts.css';

export default function DraftList() {
  const [drafts, setDrafts] = useState<Awaited<ReturnType<typeof allDrafts>>>();
  const refresh = useCallback(() => void allDrafts().then(setDrafts), []);
  useEffect(refresh, [refresh]);
  return (
    <div className="drafts">
      <button
        className="menu-item inline"
        onClick={({ currentTarget }) => {
          closePopoverAround(currentTarget);
          startEmptyDraft();
        }}
      >
        <Plus aria-hidden />
        New empty draft
      </button>
      <hr />
      <ul aria-label="Drafts">
        {drafts?.map(({ id, record }) => (
          <DraftRow key={id} id={id} record={record} onChanged={refresh} />
        ))}
      </ul>
      <p className="muted">
        {drafts === null
          ? 'There are no drafts, because this browser’s storage is blocked.'
          : 'Whatever you edit saves itself here, in this browser only.'}
      </p>
    </div>
  );
}
