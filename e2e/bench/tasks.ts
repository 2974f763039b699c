import { setTimeout as pause } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { startingFind, startingValidate } from '../../src/learn/starting';
import { nameOf, type Input } from './inputs';
import { textEdit } from './keys';
import { amount, type Section } from './section';
import { textbox } from './stage';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds by the clock, and on the processor. */
  dur?: number;
  tdur?: number;
  args: { name?: string };
}

/** The page's longest task during `work`, from Chromium's trace, and the most processor time that one took. */
export async function longestTask(browser: Browser, page: Page, work: () => Promise<void>) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  await pause(300);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid}/${tid}`;
  const main = new Set(traceEvents.filter(({ args }) => args.name === 'CrRendererMain').map(threadOf));
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && main.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace holds no main-thread task.');
  const longest = (field: 'dur' | 'tdur') =>
    tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0);
  return { clock: longest('dur') / 1000, processor: longest('tdur') / 1000 };
}

async function type(page: Page) {
  for (let round = 0; round < 5; round++) {
    for (const key of ['Space', 'Backspace']) await page.keyboard.press(key, { delay: 100 });
  }
}

async function scroll(page: Page) {
  await page.mouse.move(300, 300);
  // Turns of the wheel, then jumps as the scroll bar makes them.
  for (const pixels of [...Array<number>(8).fill(240), 500_000, 500_000, -300_000]) {
    await page.mouse.wheel(0, pixels);
    await pause(100);
  }
}

async function measureIn(browser: Browser, page: Page) {
  await textEdit().placeCursor(page);
  const typing = await longestTask(browser, page, () => type(page));
  await textbox(page, 'Sample text').blur();
  return { typing, scrolling: await longestTask(browser, page, () => scroll(page)) };
}

const cases: [Input['kind'], string[]][] = [
  ['log', [startingFind, '.']],
  ['READMEs', [startingFind]],
  ['one-line log', [startingFind, '.']],
];

export const tasks: Section = {
  title: 'Longest main-thread task',
  async *measure(stage) {
    for (const [kind, patterns] of cases) {
      const input = { kind, megabytes: 10 };
      const bare = await stage.inBarePage(input, (page) => measureIn(stage.browser, page));
      for (const find of patterns) {
        const scene = { workspace: { find, validate: startingValidate }, input };
        const ours = await stage.inMatchbook(scene, (page) => measureIn(stage.browser, page));
        for (const action of ['typing', 'scrolling'] as const) {
          yield {
            name: `${nameOf(input)}, ${find === '.' ? '`.`' : 'URLs'}, ${action}`,
            figure: ours[action].clock,
            unit: 'ms',
            note: `processor ${amount(ours[action].processor, 'ms')}`,
            baseline: `${amount(bare[action].clock, 'ms')} (processor ${amount(bare[action].processor, 'ms')})`,
            target: { atMost: 50 },
          };
        }
      }
    }
  },
};
