import { chromium } from '@playwright/test';
import { build } from 'vite';
import type { ParserVerdict } from '../../src/url/reasons';
import { launchOptions } from '../support/chromium';
import { readRows, type Section } from './section';

declare const reasons: typeof import('../../src/url/reasons');

/** Browsers differ from Node and from the data on a few rows, so this runs where the page does. */
async function verdictsInChromium(inputs: string[]): Promise<{ verdict: ParserVerdict; parses: boolean }[]> {
  const lib = { entry: 'src/url/reasons.ts', name: 'reasons', formats: ['iife' as const] };
  const bundles = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage();
    for (const bundle of [bundles].flat()) {
      if ('output' in bundle) await page.addScriptTag({ content: bundle.output[0].code });
    }
    return await page.evaluate(
      (all) => all.map((input) => ({ verdict: reasons.parserVerdict(input), parses: URL.canParse(input) })),
      inputs,
    );
  } finally {
    await browser.close();
  }
}

export const parserReasons: Section = async (dataDirectory) => {
  const rows = readRows<{ input: string; valid: boolean }>(dataDirectory, 'wpt-http-urls.jsonl');
  const answers = await verdictsInChromium(rows.map(({ input }) => input));
  const refused = answers.filter(({ parses }) => !parses);
  const causes = refused.flatMap(({ verdict }) => (verdict.kind === 'not-a-url' ? verdict.reasons : []));
  const byName = new Map<string, number>();
  for (const { name } of causes) byName.set(name, (byName.get(name) ?? 0) + 1);
  const contradictions = answers.filter(({ verdict, parses }) => parses === (verdict.kind === 'not-a-url'));
  const unlikeData = rows.filter(({ valid }, index) => valid !== answers[index]?.parses);
  return {
    title: 'Reasons on wpt-http-urls.jsonl, in Chromium',
    passed: refused.length > 0 && causes.length === refused.length && contradictions.length === 0,
    lines: [
      `${causes.length} of ${refused.length} refused rows have a cause; ${contradictions.length} contradict the parser`,
      ...[...byName].map(([name, count]) => `  ${count} ${name}`),
      `Chromium differs from the data on ${unlikeData.length} of ${rows.length} rows`,
    ],
  };
};
