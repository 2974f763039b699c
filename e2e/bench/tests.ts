import type { Page } from '@playwright/test';
import { startingFind, startingValidate } from '../../src/learn/starting';
import { patternEdit, timeEdit, type Edit } from './keys';
import { amount, type Section } from './section';
import { textbox, type Stage } from './stage';

const firstLine = 'https://example.com/first';

/** A letter at the end of an editor's first line. */
const letterEdit = (name: string, line: string): Edit => ({
  async placeCursor(page) {
    await textbox(page, name).press('ControlOrMeta+Home');
    for (let count = 0; count < line.length; count++) await page.keyboard.press('ArrowRight');
  },
  strokes: [
    { key: 'x', selector: '.cm-line', text: `${line}x` },
    { key: 'Backspace', selector: '.cm-line', text: line },
  ],
});

const edits = {
  'Find pattern, to its highlight': patternEdit(),
  'Validate pattern': letterEdit('Validate pattern', startingValidate),
  'Must accept': letterEdit('Must accept', firstLine),
};

async function addTests(page: Page, count: number) {
  const lines = Array.from({ length: count - 1 }, (_, index) => `https://example.com/page/${index}`);
  await page.getByRole('tab', { name: 'Tests' }).click();
  await textbox(page, 'Must accept').evaluate(
    (editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [firstLine, ...lines].join('\n'),
  );
  await page.getByRole('status', { name: 'Test summary' }).getByText(`${count} of ${count} passed`).waitFor();
}

const timesWith = (stage: Stage, count: number) =>
  stage.inMatchbook(
    {
      workspace: { find: startingFind, validate: startingValidate },
      input: { kind: 'log', megabytes: 0.01 },
      prepare: (page) => addTests(page, count),
    },
    async (page) => {
      const times = new Map<string, number>();
      for (const [name, edit] of Object.entries(edits)) times.set(name, await timeEdit(page, edit));
      return times;
    },
  );

export const tests: Section = {
  title: 'Key to paint, with 5,000 tests and their tab open',
  async *measure(stage) {
    const few = await timesWith(stage, 5);
    for (const [name, figure] of await timesWith(stage, 5000)) {
      const baseline = `with 5 tests ${amount(few.get(name) ?? NaN, 'ms')}`;
      yield { name, figure, unit: 'ms', baseline, target: { atMost: 35 } };
    }
  },
};
