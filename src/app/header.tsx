import { Undo2 } from 'lucide-react';
import { DraftsMenu } from '../panels/drafts/drafts-menu';
import { EngineControls } from '../panels/engines/engine-controls';
import { ExamplesMenu } from '../panels/examples/examples-menu';
import { ExportMenu } from '../panels/export/export-menu';
import { ShareButton } from '../panels/share/share-button';
import { bringBack, useReplaced } from '../store/desks';

export function Header() {
  const hasReplaced = useReplaced(({ desks }) => desks.length > 0);
  return (
    <header className="header">
      <h1>
        <img src="./icon.svg" alt="" />
        Matchbook
      </h1>
      <ExamplesMenu />
      <DraftsMenu />
      {hasReplaced && (
        <button
          className="button quiet"
          title="Return to the workspace that this one replaced"
          onClick={bringBack}
        >
          <Undo2 aria-hidden />
          Bring back
        </button>
      )}
      <span className="spacer" />
      <EngineControls />
      <ExportMenu />
      <ShareButton />
    </header>
  );
}
