import { expect, test } from 'vitest';
import { probeInNode } from '../engines/testing/probe-in-node';
import { engineIds } from '../pattern/pattern';
import { differencesAmong, runOn } from './engine-differences';

async function differences(source, text, task = 'find') {
  const comparison = { home: 'javascript', pattern: { source, flags: '' }, task, texts: [text] };
  const runs = await Promise.all(engineIds.map((engine) => runOn(probeInNode, engine, comparison)));
  expect(runs.map(({ status }) => status)).toEqual(['ran', 'ran', 'ran']);
  return differencesAmong(runs, comparison);
}

test.each([
  [String.raw`\w+`, 'ok münchen', String.raw`\w`],
  [String.raw`\d+`, '12 ١٢', String.raw`\d`],
  [String.raw`a\sb`, 'a\u00a0b', String.raw`\s`],
  ['a$', 'a\n', '$ also matches'],
  ['a.', 'a\r\n', String.raw`\r`],
  ['a*', 'aab', 'empty matches'],
  ['x.', 'x😀', 'emoji'],
])('%s on %j differs once, because of %s', async (source, text, cause) => {
  expect(await differences(source, text)).toMatchObject([{ cause: expect.stringContaining(cause) }]);
});

test('spelling alone is no difference', async () => {
  expect(await differences(String.raw`(?<year>\d{4})`, 'in 2027')).toEqual([]);
});

test('a whole-string verdict differs where one engine accepts', async () => {
  const [{ matches }] = await differences(String.raw`\w+`, 'münchen', 'validate');
  expect(engineIds.map((engine) => matches[engine].length)).toEqual([0, 1, 0]);
});
