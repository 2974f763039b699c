import { CopyPlus, Download, Pencil, Trash2, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { fetchDraft } from '../../store/draft-storage';
import { deleteDraft, duplicateDraft, renameDraft } from '../../store/drafts';
import { downloadStored, openDraft } from '../../store/opening';
import { useSaving } from '../../store/saving';
import { plural } from '../../ui/count';
import { IconButton } from '../../ui/icon-button';
import { closePopoverAround } from '../../ui/popover';
import type { DraftRecord } from '../../workspace/draft';
import { readVersioned } from '../../workspace/file';

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface Props {
  id: string;
  record: DraftRecord | null;
  onChanged: () => void;
}

export function DraftRow({ id, record, onChanged }: Props) {
  const isOpen = useSaving((saving) => saving.id === id);
  const [isRenaming, setRenaming] = useState(false);
  const isReadable = record !== null && readVersioned(record).ok;
  const name = record?.name ?? 'Damaged draft';

  function rename(typed: string) {
    setRenaming(false);
    if (typed.trim() && typed !== name) void renameDraft(id, typed.trim()).then(onChanged);
  }

  const action = (verb: string, Icon: LucideIcon, act: () => unknown) => (
    <IconButton label={`${verb} ${name}`} icon={Icon} title={verb} onClick={act} />
  );

  return (
    <li aria-current={isOpen}>
      {isRenaming ? (
        <input
          autoFocus
          aria-label="Draft name"
          defaultValue={name}
          onFocus={({ target }) => target.select()}
          onBlur={({ target }) => rename(target.value)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        />
      ) : (
        <button
          className="menu-item"
          onClick={({ currentTarget }) => {
            closePopoverAround(currentTarget);
            if (!isOpen) void openDraft(id);
          }}
        >
          <span>{name}</span>
          <small>
            {isReadable
              ? `${isOpen ? 'Open now' : when.format(record.updated)} · ${plural(record.textLength, 'character')}`
              : 'Cannot be read. It is kept as it is.'}
          </small>
        </button>
      )}
      {isReadable && action('Rename', Pencil, () => setRenaming(true))}
      {isReadable
        ? action('Duplicate', CopyPlus, () => duplicateDraft(id).then(onChanged))
        : action('Download', Download, () => fetchDraft(id).then(downloadStored))}
      {action('Delete', Trash2, () => deleteDraft(id, name, onChanged).then(onChanged))}
    </li>
  );
}
