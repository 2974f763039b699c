import { useSaving } from '../../store/saving';
import { saveWorkspaceFile } from '../../store/sharing';

export function NotSaving() {
  if (!useSaving((saving) => saving.isFailing)) return null;
  return (
    <div className="banner" role="alert">
      <p>
        <strong>Not saving:</strong> this browser’s storage is full or blocked. Your work lasts only until you
        close this tab.
      </p>
      <button className="button" onClick={() => void saveWorkspaceFile()}>
        Save a workspace file
      </button>
    </div>
  );
}
