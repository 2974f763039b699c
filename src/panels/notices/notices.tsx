import { CircleAlert, X } from 'lucide-react';
import { useEffect } from 'react';
import { dismissNotice, useNotice } from '../../store/notices';
import { IconButton } from '../../ui/icon-button';
import './notices.css';

export function Notices() {
  const notice = useNotice((state) => state.notice);
  useEffect(() => {
    if (notice?.kind !== 'info') return;
    const timer = setTimeout(dismissNotice, notice.action ? 8000 : 5000);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div className="notices" aria-live="polite">
      {notice && (
        <div
          key={notice.message}
          className={`notice ${notice.kind}`}
          role={notice.kind === 'refusal' ? 'alert' : undefined}
        >
          {notice.kind === 'refusal' && <CircleAlert aria-hidden />}
          <p>{notice.message}</p>
          {notice.action && (
            <button className="button" onClick={notice.action.run}>
              {notice.action.label}
            </button>
          )}
          <IconButton label="Dismiss" icon={X} onClick={dismissNotice} />
        </div>
      )}
    </div>
  );
}
