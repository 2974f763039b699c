import { ChangeSet, Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDraft } from './draft';
import { emptyWorkspace } from './schema';

const draft = (fields) => ({ matchbook: 1, workspace: { find: 'b+' }, edits: [], textLength: 0, ...fields });

test('each edit is counted after the edits before it', () => {
  const edits = [
    { start: 0, end: 3, insert: 'a' },
    { start: 2, end: 5, insert: 'b\r\n' },
  ];
  expect(readDraft(draft({ edits, textLength: 6 }), 'one two!')).toEqual({
    ok: true,
    workspace: { ...emptyWorkspace, find: 'b+', text: 'a b\r\n!' },
  });
});

test('any edits give the text that the editor had', () => {
  const change = fc.tuple(fc.nat(20), fc.nat(5), fc.string({ maxLength: 5 }));
  const property = fc.property(fc.string({ maxLength: 20 }), fc.array(change), (snapshot, typed) => {
    let changes = ChangeSet.empty(snapshot.length);
    for (const [at, length, insert] of typed) {
      const [from, to] = [at, at + length].map((position) => Math.min(position, changes.newLength));
      changes = changes.compose(ChangeSet.of({ from, to, insert }, changes.newLength));
    }
    const edits = [];
    changes.iterChanges((from, to, start, _, insert) =>
      edits.push({ start, end: start + to - from, insert: insert.toString() }),
    );
    const text = changes.apply(Text.of([snapshot])).toString();
    expect(readDraft(draft({ edits, textLength: text.length }), snapshot).workspace.text).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [{ textLength: 4 }, /text is missing/],
  [{ matchbook: 2 }, /newer version/],
  [{ workspace: null }, /damaged/],
  [{ workspace: { engine: 'perl' } }, /“engine” is not one of/],
])('refuses a draft with %j', (fields, reason) => {
  expect(readDraft(draft(fields), '').reason).toMatch(reason);
});
