import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { startingFind, startingValidate } from '../../src/learn/starting';
import { megabyte } from '../../src/workspace/limits';
import { nameOf, type Input } from './inputs';
import { textEdit, timeEdit } from './keys';
import { amount, type Section } from './section';
import { textbox, untilComplete } from './stage';

/** The resident size of the largest renderer: the process of the one open page and its workers. */
async function residentMegabytes(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', renderers.join(',')], { encoding: 'utf8' });
  return (Math.max(...kibibytes.split('\n').map(Number)) * 1024) / megabyte;
}

/** Collects in the page and its workers. Memory pressure then makes them give pages back to the system. */
async function collectGarbage(page: Page) {
  await page.requestGC();
  for (const worker of page.workers()) {
    // One that the page has just ended can still be listed.
    await worker.evaluate('gc()').catch(() => {});
  }
  const session = await page.context().newCDPSession(page);
  await session.send('Memory.simulatePressureNotification', { level: 'critical' });
  await pause(1500);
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
        const withGarbage = await resident();
        await collectGarbage(page);
        return { withGarbage, held: await resident() };
      });
      yield {
        name: nameOf(input),
        figure: full.held - empty,
        unit: 'MB',
        note: `${amount(full.withGarbage - empty, 'MB')} with garbage`,
        baseline: `whole bare page ${amount(bare, 'MB')}`,
        target: { atMost: 10 * input.megabytes },
      };
    }
  },
};

async function twoThousandEdits(page: Page) {
  await textEdit().placeCursor(page);
  for (let round = 0; round < 1000; round++) {
    for (const key of ['Space', 'Backspace']) await page.keyboard.press(key);
  }
}

/** A newer key ends a stuck worker just as the deadline does, and ten times sooner. */
async function hundredStops(page: Page) {
  await textbox(page, 'Find pattern').fill(String.raw`^(\w+\s?)*$`);
  for (let round = 0; round < 100; round++) {
    await Promise.all([
      page.waitForEvent('worker'),
      page.keyboard.press(round % 2 ? 'Backspace' : '$', { delay: 150 }),
    ]);
  }
}

export const leaks: Section = {
  title: 'Memory after long use',
  async *measure(stage) {
    const scenes = [
      {
        name: '2,000 edits of a 1 MB log',
        work: twoThousandEdits,
        workspace: { find: startingFind, validate: startingValidate },
        input: { kind: 'log', megabytes: 1 } as const,
      },
      {
        name: '100 stopped patterns',
        work: hundredStops,
        workspace: { find: 'a', text: `${'a'.repeat(60)}!` },
      },
    ];
    for (const { name, work, ...scene } of scenes) {
      yield await stage.inMatchbook(scene, async (page) => {
        const afterWork = async () => {
          await work(page);
          await untilComplete(page);
          await collectGarbage(page);
          return residentMegabytes(stage.browser);
        };
        const [first, second] = [await afterWork(), await afterWork()];
        return {
          name: `Growth over a second ${name}`,
          figure: second - first,
          unit: 'MB',
          baseline: `whole process after the first ${amount(first, 'MB')}`,
          target: { atMost: first / 10 },
        };
      });
    }
  },
};
