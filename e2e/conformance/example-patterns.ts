import { isDeepStrictEqual } from 'node:util';
import { startingFind, startingValidate } from '../../src/learn/starting';
import { urlPatterns } from '../../src/learn/url-patterns';
import { readRows, type Section } from './section';

export const examplePatterns: Section = (dataDirectory) => {
  const links = readRows<{ text: string; urls: string[] }>(dataDirectory, 'links.jsonl');
  const wpt = readRows<{ input: string; valid: boolean }>(dataDirectory, 'wpt-http-urls.jsonl');
  const urls = links.flatMap((row) => row.urls);

  const found = (regex: RegExp) =>
    links.filter((row) => isDeepStrictEqual([...(row.text.match(regex) ?? [])], row.urls)).length;
  const accepted = (regex: RegExp) => urls.filter((url) => regex.test(url)).length;
  const agreed = (regex: RegExp) => wpt.filter(({ input, valid }) => regex.test(input) === valid).length;

  const finders = {
    starting: new RegExp(startingFind, 'g'),
    'no trailing punctuation': new RegExp(urlPatterns.noPunctuation, 'gi'),
    'balanced brackets': new RegExp(urlPatterns.balanced, 'gi'),
  };
  const validators = {
    starting: new RegExp(startingValidate),
    practical: new RegExp(urlPatterns.practical, 'i'),
    'named groups': new RegExp(urlPatterns.named, 'i'),
  };
  const beatsFirst = ([first = 0, ...others]: number[]) => others.every((score) => score > first);
  return {
    title: 'Example patterns, each of which must beat the starting one',
    passed:
      beatsFirst(Object.values(finders).map(found)) && beatsFirst(Object.values(validators).map(accepted)),
    lines: [
      ...Object.entries(finders).map(
        ([name, regex]) => `Find, ${name}: ${found(regex)} of ${links.length} rows of links.jsonl`,
      ),
      ...Object.entries(validators).map(
        ([name, regex]) =>
          `Validate, ${name}: accepts ${accepted(regex)} of the ${urls.length} URLs in links.jsonl; ` +
          `agrees with ${agreed(regex)} of ${wpt.length} rows of wpt-http-urls.jsonl`,
      ),
    ],
  };
};
