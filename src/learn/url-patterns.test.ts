import { checkSync } from 'recheck';
import { expect, test } from 'vitest';
import { urlPatterns } from './url-patterns';

process.env.RECHECK_SYNC_BACKEND = 'pure';

test.each(Object.entries(urlPatterns))('%s is not exponential', (_, source) => {
  expect(['safe', 'linear', 'polynomial']).toContain(
    checkSync(source, 'i', { timeout: null }).complexity?.type,
  );
});

test('the Find patterns leave punctuation behind, and the second keeps balanced brackets', () => {
  const text = 'See https://a.example/x. (https://b.example/Match_(fire))!';
  expect(text.match(new RegExp(urlPatterns.noPunctuation, 'g'))?.[0]).toBe('https://a.example/x');
  expect(text.match(new RegExp(urlPatterns.balanced, 'g'))).toEqual([
    'https://a.example/x',
    'https://b.example/Match_(fire)',
  ]);
});

test.each(['https://a.example:8080', 'https://a.example?q=1', 'http://[::1]/', 'https://a.example/~me/@you'])(
  'the Validate patterns accept %s',
  (url) => {
    expect(url).toMatch(new RegExp(urlPatterns.practical, 'i'));
    expect(url).toMatch(new RegExp(urlPatterns.named, 'i'));
  },
);
