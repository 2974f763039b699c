import { LinkifyIt } from 'linkify-it';
import { findLinks } from '../../src/url/link-finder';
import { readmeCollection } from './readmes';

const MEGABYTES = 5;
const ROUNDS = 7;

function milliseconds(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

function medianSpeed(times: number[]): number {
  const median = times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? NaN;
  return MEGABYTES / (median / 1000);
}

/** The link finder's speed beside linkify-it's, on the same real Markdown. */
export function benchLinkFinder(): { megabytes: number; oursMBps: number; linkifyMBps: number } {
  const text = readmeCollection(MEGABYTES * 1e6);
  // Bare hosts and e-mail addresses are work that the link finder does not do.
  const linkify = new LinkifyIt({ urlAuth: true, fuzzyLink: false, fuzzyEmail: false });
  // Taking turns spreads the machine's other load over both.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: milliseconds(() => findLinks(text)),
    theirs: milliseconds(() => linkify.match(text)),
  }));
  return {
    megabytes: MEGABYTES,
    oursMBps: medianSpeed(rounds.map(({ ours }) => ours)),
    linkifyMBps: medianSpeed(rounds.map(({ theirs }) => theirs)),
  };
}
