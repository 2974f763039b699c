import type { Page } from '@playwright/test';
import { startingFind, startingValidate } from '../../src/learn/starting';
import { median, type Section } from './section';

const rounds = 5;

/** From the click on the tab to the frame after each stage, on the page's own clock. */
function timeReview(page: Page) {
  return page.getByRole('tab', { name: 'Review' }).evaluate(async (tab: HTMLElement) => {
    const began = performance.now();
    const until = async (selector: string) => {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - began;
    };
    tab.click();
    const first = await until('[aria-label="Against the URL parser"] li');
    return { first, whole: await until('[aria-label="Review report"][aria-busy="false"]') };
  });
}

export const review: Section = {
  title: 'Opening the Review tab on the starting patterns',
  async *measure(stage) {
    const scene = { workspace: { find: startingFind, validate: startingValidate } };
    const runs = [];
    for (let round = 0; round < rounds; round++) runs.push(await stage.inMatchbook(scene, timeReview));
    yield {
      name: 'First findings',
      figure: median(runs.map(({ first }) => first)),
      unit: 'ms',
      target: { atMost: 1000 },
    };
    yield {
      name: 'Whole report, without Python',
      figure: median(runs.map(({ whole }) => whole)),
      unit: 'ms',
      target: { atMost: 3000 },
    };
  },
};
