import { holdsSecretUrl } from '../url/secrets';
import type { Settings } from './schema';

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
