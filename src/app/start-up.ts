import { startingWorkspace } from '../learn/starting';
import { draftInAddress, exampleInAddress } from '../store/address';
import { recoverRescues } from '../store/draft-rescue';
import { listDrafts } from '../store/draft-storage';
import { lessonPrefix, loadLessons } from '../store/learning';
import { openDraft, openLink, openWorkspace, returnTo } from '../store/opening';
import { useSaving } from '../store/saving';
import { useWorkspace } from '../store/workspace';

/** Opens what the hash names, if anything. */
async function openHash(hash = location.hash): Promise<void> {
  if (hash.startsWith(lessonPrefix)) (await loadLessons()).openLesson(hash.slice(lessonPrefix.length));
  else if (hash.length > 1) await openLink(hash.slice(1));
}

/** Follows Back, Forward or a changed hash. An entry whose workspace was edited names its draft. */
export async function followAddress(): Promise<void> {
  const [id, example] = [draftInAddress(), exampleInAddress()];
  if (example) await returnTo(example);
  else if (id === null) await openHash();
  else if (id !== useSaving.getState().id || useWorkspace.getState().isOpening) await openDraft(id);
}

async function draftIds(): Promise<string[]> {
  try {
    await recoverRescues();
    return (await listDrafts()).map(({ id }) => id);
  } catch {
    useSaving.setState({ isFailing: true });
    return [];
  }
}

/** This tab's own draft after a reload; else the link in the address; else the latest draft; else the example. */
export async function openFirstWorkspace(): Promise<void> {
  const isEmpty = () => useWorkspace.getState().generation === 0;
  const { hash } = location;
  const isLesson = hash.startsWith(lessonPrefix);
  const [own, drafts] = [draftInAddress(), draftIds()];
  if (own !== null && (await drafts).includes(own)) await openDraft(own);
  if (isEmpty() && !isLesson) await openHash();
  const [latest] = isEmpty() ? await drafts : [];
  if (latest !== undefined && latest !== own) await openDraft(latest);
  if (isEmpty()) openWorkspace(startingWorkspace, 'the example');
  // A lesson opens over the learner's own work, to which it returns.
  if (isLesson) await openHash(hash);
  useWorkspace.setState({ isOpening: false });
}
