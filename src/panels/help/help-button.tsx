import { CircleHelp } from 'lucide-react';
import { lazy, useState } from 'react';
import { Dialog } from '../../ui/dialog';
import { Guarded } from '../../ui/guarded';

const Help = lazy(() => import('./help'));

export function HelpButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        className="icon-button help-button"
        aria-label="Help and shortcuts"
        title="Help and shortcuts"
        onClick={() => setOpen(true)}
      >
        <CircleHelp aria-hidden />
      </button>
      {isOpen && (
        <Dialog title="Help and shortcuts" className="wide" onClose={() => setOpen(false)}>
          <Guarded name="The help">
            <Help />
          </Guarded>
        </Dialog>
      )}
    </>
  );
}
