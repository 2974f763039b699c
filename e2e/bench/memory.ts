import { execFileSync } from 'node:child_process';
import type { Browser } from '@playwright/test';
import { startingFind, startingValidate } from '../../src/learn/starting';
import { megabyte } from '../../src/workspace/limits';
import { nameOf, type Input } from './inputs';
import { textEdit, timeEdit } from './keys';
import { amount, type Section } from './section';
import { untilComplete } from './stage';

/** The resident size of the largest renderer: the process of the one open page and its workers. */
async function residentMegabytes(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', renderers.join(',')], { encoding: 'utf8' });
  return (Math.max(...kibibytes.split('\n').map(Number)) * 1024) / megabyte;
}

const inputs: Input[] = [
  { kind: 'log', megabytes: 50 },
  { kind: 'READMEs', megabytes: 50 },
];

export const memory: Section = {
  title: 'Memory of page and worker',
  async *measure(stage) {
    const resident = () => residentMegabytes(stage.browser);
    const workspace = { find: startingFind, validate: startingValidate };
    const empty = await stage.inMatchbook({ workspace }, resident);
    for (const input of inputs) {
      const bare = await stage.inBarePage(input, resident);
      const full = await stage.inMatchbook({ workspace, input }, async (page) => {
        await timeEdit(page, textEdit(), 2);
        await untilComplete(page);
        return resident();
      });
      yield {
        name: nameOf(input),
        figure: full - empty,
        unit: 'MB',
        note: `whole process ${amount(full, 'MB')}`,
        baseline: `whole process ${amount(bare, 'MB')}`,
        target: { atMost: 10 * input.megabytes },
      };
    }
  },
};
