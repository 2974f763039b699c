import { expect, test } from 'vitest';
import { longestSampleTest, withoutSampleText } from './private-tests';
import { emptyWorkspace } from './schema';

const findTest = (text) => ({ text, matches: [] });

test('leaving the text out leaves out the tests that copy it or hold a secret', () => {
  const settings = {
    ...emptyWorkspace,
    mustAccept: ['https://example.com/', 'https://me:hunter2@example.com/'],
    findTests: [findTest('my private log'), findTest('my')],
  };
  expect(withoutSampleText(settings, 'my private log')).toMatchObject({
    text: '',
    mustAccept: ['https://example.com/'],
    findTests: [findTest('my')],
  });
});

test('of a long text, a test holds only the start', () => {
  const sample = 'line\n'.repeat(longestSampleTest).slice(0, longestSampleTest + 1);
  const settings = { ...emptyWorkspace, findTests: [findTest(sample.slice(0, 9995)), findTest('other')] };
  expect(withoutSampleText(settings, sample).findTests).toEqual([findTest('other')]);
});
