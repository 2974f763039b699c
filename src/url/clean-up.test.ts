import { expect, it } from 'vitest';
import { cleanedEnd } from './clean-up';

it.each([
  ['none', 'https://a.test/x).', 'https://a.test/x).'],
  ['strip', 'https://a.test/x/).', 'https://a.test/x'],
  ['strip', 'a.b。', 'a.b。'],
  ['strip', '?!', ''],
  ['smart', 'https://a.test/x_(y)/.', 'https://a.test/x_(y)/'],
  ['smart', 'hello.', 'hello.'],
])('%s turns %s into %s', (cleanup, match, candidate) => {
  const text = `.(${match} more`;
  expect(text.slice(2, cleanedEnd(cleanup, text, 2, 2 + match.length))).toBe(candidate);
});

it("strips exactly Python's string.punctuation: printable ASCII that is no letter, digit or space", () => {
  const characters = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));
  expect(characters.filter((each) => cleanedEnd('strip', each, 0, 1) === 0)).toEqual(
    characters.filter((each) => /(?![a-z\d])[!-~]/i.test(each)),
  );
});

it('never lengthens a match', () => {
  expect(cleanedEnd('smart', 'https://a.test/path', 0, 12)).toBe(12);
});
