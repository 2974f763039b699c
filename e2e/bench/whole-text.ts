import type { Page } from '@playwright/test';
import { startingFind, startingValidate } from '../../src/learn/starting';
import { nameOf, type Input } from './inputs';
import { amount, type Section } from './section';
import { textbox, untilComplete } from './stage';
import { longestTask } from './tasks';

const input: Input = { kind: 'log', megabytes: 50 };

async function choose(page: Page, menu: string, item: string) {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

const exporting = (item: string) => (page: Page) =>
  Promise.all([page.waitForEvent('download'), choose(page, 'Export', item)]);

const untilLineEnds = (page: Page, kind: string) =>
  page.getByRole('button', { name: `Line ends: ${kind}`, exact: true }).waitFor();

export const wholeText: Section = {
  title: `Longest main-thread task in work on a whole ${nameOf(input)}`,
  async *measure(stage) {
    const steps: Record<string, (page: Page) => Promise<unknown>> = {
      'Open the file': (page) => stage.openFile(page, input),
      'Convert to CRLF': (page) =>
        choose(page, 'Line ends: LF', 'Convert to CRLF').then(() => untilLineEnds(page, 'CRLF')),
      'Undo that': (page) =>
        textbox(page, 'Sample text')
          .press('ControlOrMeta+z')
          .then(() => untilLineEnds(page, 'LF')),
      'Export matches as JSON': exporting('Matches as JSON'),
      'Save a workspace file': exporting('Workspace file'),
    };
    yield* await stage.inMatchbook(
      { workspace: { find: startingFind, validate: startingValidate } },
      async (page) => {
        const rows = [];
        for (const [name, step] of Object.entries(steps)) {
          let seconds = NaN;
          const { clock } = await longestTask(stage.browser, page, async () => {
            const began = performance.now();
            await step(page);
            await untilComplete(page);
            seconds = (performance.now() - began) / 1000;
          });
          rows.push({ name, figure: clock, unit: 'ms', note: `done in ${amount(seconds, 's')}` });
        }
        return rows;
      },
    );
  },
};
