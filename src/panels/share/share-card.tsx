import { X } from 'lucide-react';
import { closeShare, shareLink, type Share } from '../../store/sharing';
import { plural } from '../../ui/count';
import { limits } from '../../workspace/limits';

function open(card: HTMLDivElement | null) {
  card?.showPopover();
}

/** Says what the link that was just made holds. It does not take the focus. */
export function ShareCard({ share }: { share: Share & { step: 'made' } }) {
  const { link, workspace, isTextLeftOut, isCopied } = share;
  return (
    <div
      ref={open}
      popover="auto"
      role="dialog"
      aria-label="Your link"
      className="popover share-card"
      onToggle={(event) => event.newState === 'closed' && closeShare()}
    >
      <h2 aria-live="polite">
        {isCopied ? 'Link copied' : 'Copy the link from here, or from the address bar'}
      </h2>
      <input readOnly aria-label="Link" value={link} onFocus={({ target }) => target.select()} />
      <p className="muted">
        {plural(link.length, 'character')}. It holds the patterns and settings
        {workspace.text
          ? `, and ${plural(workspace.text.length, 'character')} of sample text.`
          : isTextLeftOut
            ? '; the sample text is left out.'
            : '.'}{' '}
        Nothing is stored on a server.
      </p>
      {link.length > limits.chatLinkLength && (
        <p className="warning">This link is long, and chat tools may cut it.</p>
      )}
      {workspace.text && (
        <div className="actions">
          <button className="button" onClick={() => void shareLink(false)}>
            Leave the text out
          </button>
        </div>
      )}
      <button className="icon-button dialog-close" aria-label="Close" onClick={closeShare}>
        <X aria-hidden />
      </button>
    </div>
  );
}
