import { closeShare, saveWorkspaceFile, shareLink, type Share } from '../../store/sharing';
import { Dialog } from '../../ui/dialog';
import { limits, megabyte } from '../../workspace/limits';
import { ShareCard } from './share-card';
import './share.css';

const reasons = {
  file: 'The sample text came from a file.',
  secret: 'The sample text holds a URL that seems to carry a password or a token.',
  'secret-test':
    'A test holds a URL that seems to carry a password or a token. Leaving the text out leaves out such tests too.',
};

function WithoutText() {
  return (
    <button className="button primary" onClick={() => void shareLink(false)}>
      Leave the text out
    </button>
  );
}

export default function ShareSteps({ share }: { share: Share }) {
  return (
    <>
      {share.step === 'made' && <ShareCard share={share} />}
      {share.step === 'ask' && (
        <Dialog title="Put the sample text in the link?" onClose={closeShare}>
          <p>{reasons[share.why]} Anyone who gets the link can read everything in it.</p>
          <div className="actions">
            <WithoutText />
            <button className="button" onClick={() => void shareLink(true)}>
              Include the text
            </button>
          </div>
        </Dialog>
      )}
      {share.step === 'too-large' && (
        <Dialog title="Too large for a link" onClose={closeShare}>
          <p role="alert">
            This is too large for a link, which holds up to {limits.linkContent / megabyte} MB in at most{' '}
            {limits.linkLength.toLocaleString('en')} characters. A workspace file holds everything.
          </p>
          <div className="actions">
            {share.hasText && <WithoutText />}
            <button
              className="button"
              onClick={() => {
                void saveWorkspaceFile();
                closeShare();
              }}
            >
              Save a workspace file
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
