import { holdsSecretUrl } from '../url/secrets';
import type { Settings, Workspace } from './schema';

export function countTests({ mustAccept, mustReject, findTests }: Settings): number {
  return mustAccept.length + mustReject.length + findTests.length;
}

/** One click makes a test of a line of the sample text, so a secret can get into the tests too. */
export function withoutSecretTests(settings: Settings): Settings {
  const isHarmless = (text: string) => !holdsSecretUrl(text);
  return {
    ...settings,
    mustAccept: settings.mustAccept.filter(isHarmless),
    mustReject: settings.mustReject.filter(isHarmless),
    findTests: settings.findTests.filter(({ text }) => isHarmless(text)),
  };
}

/** Tests travel in links, so one click copies no more than this of the sample text into a Find test. */
export const longestSampleTest = 10_000;

/**
 * The workspace for a link that leaves the sample text out: also without a Find test that copies that text,
 * and without secrets. `sampleStart` is the text's first `longestSampleTest` characters, and one more.
 */
export function withoutSampleText(settings: Settings, sampleStart: string): Workspace {
  const copiesSample = (text: string) =>
    text === sampleStart || (sampleStart.length > longestSampleTest && sampleStart.startsWith(text));
  const findTests = settings.findTests.filter(({ text }) => !copiesSample(text));
  return { ...withoutSecretTests({ ...settings, findTests }), text: '' };
}
