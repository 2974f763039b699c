import { expect, test } from 'vitest';
import { concludeReview } from './conclusion';

const tests = (passed, failed = 0, undecided = 0) => ({
  passed,
  failed,
  undecided,
  total: passed + failed + undecided,
});

test.each([
  ['fine', 'fine', tests(2), 'Nothing left open: nothing unintended, linear time, 2 passing tests.'],
  ['idle', 'fine', tests(0), 'Nothing left open: linear time, no tests yet.'],
  ['fine', 'fine', tests(2, 1), 'Still open: 1 failing test.'],
  ['doubtful', 'bad', tests(0), 'Still open: a backtracking risk; kinds to mend or mark intended.'],
  ['fine', 'undecided', tests(0, 0, 1), 'No fault found, but undecided: the backtracking risk and 1 test.'],
  ['undecided', 'fine', tests(0), 'No fault found, but undecided: the kinds of URL.'],
  ['fine', 'fine', null, 'Reviewing…'],
  ['working', 'fine', tests(2), 'Reviewing…'],
  ['idle', 'idle', tests(0), 'Write a pattern, and it is reviewed.'],
])('parser %s, risk %s and tests %j: %s', (parser, risk, counts, sentence) => {
  expect(concludeReview({ severity: parser }, { severity: risk }, counts).sentence).toBe(sentence);
});
