import { lazy } from 'react';
import { Guarded } from '../../ui/guarded';
import { Popover } from '../../ui/popover';

const DraftList = lazy(() => import('./draft-list'));

export function DraftsMenu() {
  return (
    <Popover role="dialog" label="Drafts" className="button quiet">
      <Guarded name="The drafts">
        <DraftList />
      </Guarded>
    </Popover>
  );
}
