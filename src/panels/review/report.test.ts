import { expect, test } from 'vitest';
import { readLink } from '../../workspace/link';
import { emptyWorkspace } from '../../workspace/schema';
import { reportOf } from './report';

const finding = (title, severity) => ({ title, severity, headline: severity, markdown: `Body of ${title}` });

test('the report is worst first, and owns up to what is unfinished', async () => {
  const findings = [finding('A', 'fine'), finding('B', 'idle'), finding('C', 'working'), finding('D', 'bad')];
  const report = await reportOf(findings, emptyWorkspace, 'https://example.com/');
  expect(report.match(/^### .*/gm)).toEqual(['### D: bad', '### C', '### A: fine']);
  expect(report).toContain('Not finished');
  expect(report).not.toContain('Body of C');
});

test('the link leaves out the text, the title and the note', async () => {
  const kept = { ...emptyWorkspace, validate: 'a+', mustAccept: ['aa'] };
  const report = await reportOf(
    [],
    { ...kept, text: 'secret', title: 'secret', note: 'secret' },
    'https://example.com/',
  );
  expect(report).not.toContain('secret');
  expect(await readLink(/#(v1\.[\w-]+)/.exec(report)[1])).toEqual({ ok: true, workspace: kept });
});
