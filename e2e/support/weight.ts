import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

export const weightLimit = 240_000;

/** Opens `address` and gives the gzip size of all that page and worker ask for before the first highlight. */
export async function weighFirstHighlight(page: Page, address: string) {
  const urls = new Set<string>();
  const note = (request: { url(): string }) => urls.add(request.url());
  page.context().on('request', note);
  await page.goto(address, { waitUntil: 'commit' });
  await page.locator('.cm-match').first().waitFor();
  page.context().off('request', note);
  const files = await Promise.all(
    [...urls].map(async (url) => ({
      url,
      bytes: gzipSync(await (await page.request.get(url)).body()).length,
    })),
  );
  return { files, bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
}
