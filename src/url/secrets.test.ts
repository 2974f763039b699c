import { expect, it } from 'vitest';
import { holdsSecretUrl } from './secrets';

it.each([
  'see https://me:pw@a.test/',
  'redis://:pw@cache',
  'https://me:a%2Fb@a.test/',
  'https://0123456789abcdef0123@a.test/repo.git',
  'https://a.test/?access_token=x',
  'https://a.test/#id_token=x',
  'https://a.test/?a=1&amp;apiKey=x',
  'https://a.test/?X-Amz-Signature=x',
  'https://a.test/?auth[token]=x',
  'https://a.test/?next=%2Fin%3Ftoken%3Dx',
  'https://a.test/?next=https%3A%2F%2Fme%3Apw%40b.test',
  String.raw`{"url":"https:\/\/me:pw@a.test"}`,
  String.raw`{"url":"https://a.test/?a=1\u0026token=x"}`,
  'https://a.test/,https://me:pw@b.test',
  'https://a.test/eyJhbGciOiJub25lIn0.eyJhIjoxfQ.',
])('finds a secret in %s', (text) => expect(holdsSecretUrl(text)).toBe(true));

it.each([
  'https://a.test:8080/path?q=1&page=2',
  'ssh://git@a.test/repo',
  'https://a.test/@me/token',
  'https://a.test/?token=',
  'https://a.test/?zipcode=1',
  'https://a.test/ password=x',
])('finds none in %s', (text) => expect(holdsSecretUrl(text)).toBe(false));

// Share runs this on the main thread. A quadratic search would not end at this size.
it.each([':', '/', '\\', '?', 'eyJ-', '://'])('gets through a megabyte of %s', (piece) => {
  expect(holdsSecretUrl(`https://${piece.repeat(1_000_000 / piece.length)}`)).toBe(false);
});
