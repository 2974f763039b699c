import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isHttpUrl, isHttpUrlRemembering, looksLikeUrl } from './parser';

it.each([
  ['https://example.com', true, true],
  ['HTTP:example.com', true, true],
  ['https://', false, true],
  ['http://999.999.999.999', false, true],
  ['ftp://example.com', false, true],
  ['Error: foo', false, false],
  ['not a url', false, false],
])('%s: a URL %s, looks like one %s', (candidate, isUrl, looksLike) => {
  expect([isHttpUrl(candidate), looksLikeUrl(candidate)]).toEqual([isUrl, looksLike]);
});

it('skips the parser only where the parser would say no', () => {
  const gap = fc.constantFrom('', '', '', '\t', '\n', '\r', ' ', '\0');
  const candidates = fc.tuple(gap, gap, gap).map(([a, b, c]) => `${a}H${b}t${c}tp://a.test`);
  const property = fc.property(candidates, (candidate) => {
    expect(isHttpUrl(candidate)).toBe(URL.canParse(candidate));
  });
  fc.assert(property, { seed: 1 });
});

it('gives the parser’s own verdict when it remembers authorities', () => {
  const remembering = isHttpUrlRemembering();
  const authorities = fc.constantFrom(
    'a.test',
    'a.test:99999',
    '999.999.999.999',
    '0x7f.1',
    'xn--a',
    ':',
    '',
  );
  const rests = fc.string({ unit: fc.constantFrom(...'/\\?#@:%0a. é\t'), maxLength: 5 });
  const property = fc.property(authorities, rests, (authority, rest) => {
    const candidate = `https://${authority}${rest}`;
    expect(remembering(candidate)).toBe(URL.parse(candidate) !== null);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
