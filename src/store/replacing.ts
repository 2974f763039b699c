import type { ReplacePreview, Replacing } from '../worker/protocol';
import { matcher } from './matching';
import { refuse } from './notices';

/** Undefined where the text or a pattern changed first. */
export async function previewReplaced(ask: Replacing): Promise<ReplacePreview | undefined> {
  const outcome = await matcher().ask({ topic: 'replace-preview', ask });
  return outcome.status === 'answered' ? outcome.answer : undefined;
}

/** The whole result, or null after telling the user why there is none. */
export async function replaced(ask: Replacing): Promise<Blob | null> {
  const outcome = await matcher().ask({ topic: 'replace', ask });
  if (outcome.status === 'answered') return outcome.answer;
  refuse(
    `There is no result: ${outcome.status === 'failed' ? outcome.message : 'the matches changed first'}.`,
  );
  return null;
}
