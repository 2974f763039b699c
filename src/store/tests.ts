import type { FindTest } from '../workspace/schema';
import { changeSettings, useWorkspace } from './workspace';

/** Makes `texts` tests of the Validate pattern, and takes them off the opposite list. */
export function addValidateTests(list: 'mustAccept' | 'mustReject', texts: string[]): void {
  const { settings } = useWorkspace.getState();
  const other = list === 'mustAccept' ? 'mustReject' : 'mustAccept';
  const [added, present] = [new Set(texts), new Set(settings[list])];
  changeSettings({
    [list]: [...settings[list], ...[...added].filter((text) => !present.has(text))],
    [other]: settings[other].filter((text) => !added.has(text)),
  });
}

/** Adds a test of the Find pattern, in place of any that has the same text. */
export function addFindTest(test: FindTest): void {
  const { findTests } = useWorkspace.getState().settings;
  changeSettings({ findTests: [...findTests.filter(({ text }) => text !== test.text), test] });
}
