import { expect, test } from 'vitest';
import { referenceFor } from './reference';

test.each([
  ['javascript', 'NAMED group', ['(?<name>…)']],
  ['python', 'named group', ['(?P<name>…)']],
  ['javascript', '\\D', ['\\d']],
  ['javascript', '(?<!', ['(?<!…)']],
  ['go', 'lookbehind', ['no (?=…)']],
  ['go', 'possessive', []],
] as const)('searching %s for %s', (engine, query, expected) => {
  expect(referenceFor(engine, query).flatMap(({ entries }) => entries.map(({ syntax }) => syntax))).toEqual(
    expected,
  );
});
