import type { FindTest } from '../workspace/schema';
import { refuse } from './notices';
import { changeSettings, useWorkspace } from './workspace';

export const validateLists = ['mustAccept', 'mustReject'] as const;
export type ValidateList = (typeof validateLists)[number];
export const listNames = { mustAccept: 'Must accept', mustReject: 'Must reject' };

/** Makes `texts` tests of the Validate pattern, and takes them off the opposite list. */
export function addValidateTests(list: ValidateList, texts: string[]): void {
  const { settings } = useWorkspace.getState();
  const other = list === 'mustAccept' ? 'mustReject' : 'mustAccept';
  const [added, present] = [new Set(texts), new Set(settings[list])];
  changeSettings({
    [list]: [...settings[list], ...[...added].filter((text) => !present.has(text))],
    [other]: settings[other].filter((text) => !added.has(text)),
  });
}

/** Adds tests of the Find pattern, in place of any that have the same text. */
export function addFindTests(tests: FindTest[]): void {
  const { findTests } = useWorkspace.getState().settings;
  const added = new Map(tests.map((test) => [test.text, test]));
  changeSettings({ findTests: [...findTests.filter(({ text }) => !added.has(text)), ...added.values()] });
}

export function toggleValidateTest(list: ValidateList, text: string): void {
  const texts = useWorkspace.getState().settings[list];
  if (texts.includes(text)) changeSettings({ [list]: texts.filter((each) => each !== text) });
  else addValidateTests(list, [text]);
}

export function changeFindTest(index: number, changes: Partial<FindTest>): void {
  const { findTests } = useWorkspace.getState().settings;
  changeSettings({ findTests: findTests.map((test, at) => (at === index ? { ...test, ...changes } : test)) });
}

/** Makes the sample text and its candidates a Find test. */
export function expectCurrentMatches(): void {
  import('./test-capture').then(
    ({ captureFindTest }) => captureFindTest(),
    () => refuse('No test was made: its code could not be loaded.'),
  );
}
