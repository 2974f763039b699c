import type { Settings } from './schema';

export function countTests({ mustAccept, mustReject, findTests }: Settings): number {
  return mustAccept.length + mustReject.length + findTests.length;
}

/** Every test's string, or for a Find test its text. */
export function testTexts({ mustAccept, mustReject, findTests }: Settings): string[] {
  return [...mustAccept, ...mustReject, ...findTests.map(({ text }) => text)];
}

export function withoutTests(settings: Settings, texts: ReadonlySet<string>): Settings {
  const isKept = (text: string) => !texts.has(text);
  return {
    ...settings,
    mustAccept: settings.mustAccept.filter(isKept),
    mustReject: settings.mustReject.filter(isKept),
    findTests: settings.findTests.filter(({ text }) => isKept(text)),
  };
}

/** Tests travel in links, so one click copies no more than this of the sample text into a Find test. */
export const longestSampleTest = 10_000;
