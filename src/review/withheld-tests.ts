import { holdsSecretUrl } from '../url/secrets';
import { testTexts } from '../workspace/private-tests';
import type { Settings } from '../workspace/schema';
import type { TextSource } from '../workspace/text-source';
import { generatedTexts } from './audit/urls';
import { occurringIn } from './occurring';

/** A Find test is looked for in stretches this long, so that an edit to the sample text does not hide its source. */
const stretch = 32;

function stretchesOf(text: string): string[] {
  return text.split('\n').flatMap((untrimmed) => {
    const line = untrimmed.trim();
    const starts = Array.from({ length: Math.ceil(line.length / stretch) }, (_, index) => index * stretch);
    return starts.map((start) => line.slice(0, start + stretch).slice(-stretch));
  });
}

/**
 * The texts of the tests that must stay behind with the sample text: those with a secret, and those that repeat
 * some of it. A click or a paste leaves no trace, so it goes by what a test holds.
 */
export async function withheldTests(settings: Settings, sample: TextSource): Promise<Set<string>> {
  // What Review writes itself, such as `https://` or `http://999.999.999.999`, gives nothing away.
  const generated = generatedTexts.join('\n');
  const tests = [
    ...[...settings.mustAccept, ...settings.mustReject].map((text) => ({ text, pieces: [text] })),
    ...settings.findTests.map(({ text, matches }) => ({ text, pieces: [...stretchesOf(text), ...matches] })),
  ];
  const telling = tests.flatMap(({ pieces }) => pieces.filter((piece) => !generated.includes(piece.trim())));
  const found = await occurringIn(sample, telling);
  return new Set([
    ...testTexts(settings).filter((text) => holdsSecretUrl(text)),
    ...tests.filter(({ pieces }) => pieces.some((piece) => found.has(piece))).map(({ text }) => text),
  ]);
}
