import { create } from 'zustand';
import { holdsSecretUrl } from '../url/secrets';
import { workspaceExtension, writeWorkspaceFile } from '../workspace/file';
import { limits } from '../workspace/limits';
import {
  countTests,
  longestSampleTest,
  withoutSampleText,
  withoutSecretTests,
} from '../workspace/private-tests';
import { writeLink } from '../workspace/link';
import type { Workspace } from '../workspace/schema';
import { showInAddress } from './address';
import { copy, download } from './hand-over';
import { useSaving } from './saving';
import { currentWorkspace, textView } from './text';
import { useWorkspace } from './workspace';

export type Share =
  | { step: 'ask'; why: 'file' | 'secret' | 'secret-test' }
  | { step: 'too-large'; hasText: boolean }
  | {
      step: 'made';
      link: string;
      workspace: Workspace;
      isTextLeftOut: boolean;
      testsLeftOut: number;
      isCopied: boolean;
    };

export const useShare = create<{ share: Share | null }>(() => ({ share: null }));

const show = (share: Share | null) => useShare.setState({ share });

export const closeShare = () => show(null);

/** Makes the link at once, unless the text may be private. */
export async function startSharing(): Promise<void> {
  const { doc } = textView.state;
  if (doc.length > limits.linkContent) show({ step: 'too-large', hasText: true });
  else if (doc.length > 0 && useWorkspace.getState().file) show({ step: 'ask', why: 'file' });
  else if (holdsSecretUrl(doc.toString())) show({ step: 'ask', why: 'secret' });
  else if (testsHoldSecret()) show({ step: 'ask', why: 'secret-test' });
  else await shareLink(true);
}

function testsHoldSecret(): boolean {
  const { settings } = useWorkspace.getState();
  return countTests(withoutSecretTests(settings)) < countTests(settings);
}

export function workspaceWithoutText(): Workspace {
  return withoutSampleText(
    useWorkspace.getState().settings,
    textView.state.sliceDoc(0, longestSampleTest + 1),
  );
}

export async function shareLink(withText: boolean): Promise<void> {
  const hasText = textView.state.doc.length > 0;
  const workspace = withText ? currentWorkspace() : workspaceWithoutText();
  const link = await writeLink(location.origin + location.pathname, workspace);
  if (link === null) return show({ step: 'too-large', hasText: withText && hasText });
  showInAddress(new URL(link).hash, useSaving.getState().id);
  show({
    step: 'made',
    link,
    workspace,
    isTextLeftOut: hasText && !withText,
    testsLeftOut: countTests(useWorkspace.getState().settings) - countTests(workspace),
    isCopied: await copy(link),
  });
}

export function saveWorkspaceFile(): void {
  download(`workspace${workspaceExtension}`, new Blob([writeWorkspaceFile(currentWorkspace())]));
}
