import { weighFirstHighlight, weightLimit } from '../support/weight';
import type { Section } from './section';

export const weight: Section = {
  title: 'Fetched before the first highlight',
  async *measure({ browser, address }) {
    const page = await browser.newPage();
    const { files, bytes } = await weighFirstHighlight(page, address);
    await page.close();
    yield {
      name: `${files.length} files, gzip`,
      figure: bytes / 1000,
      unit: 'kB',
      target: { atMost: weightLimit / 1000 },
    };
  },
};
