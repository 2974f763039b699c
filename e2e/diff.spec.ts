import type { Page } from '@playwright/test';
import { expect, test } from './support/matchbook';

async function openDiff(page: Page) {
  await page.getByRole('tab', { name: 'Review' }).click();
  return page.getByRole('region', { name: 'What did my edit change?' });
}

test('a pinned baseline outlives the tab, and the report leaves candidates out', async ({
  matchbook,
  page,
}) => {
  await matchbook.open({ mode: 'validate', validate: '[a-z]+', text: 'plain\nprivate-name' });
  const diff = await openDiff(page);
  await diff.getByRole('button', { name: 'Pin current' }).click();
  await expect(diff).toContainText('No edit yet');
  await page.getByRole('tab', { name: 'Explain' }).click();
  await matchbook.setPattern('validate', '[a-z-]+');
  await openDiff(page);
  await expect(diff.getByLabel('Candidates now accepted')).toHaveText('private-name');
  await expect(diff.getByLabel('Now accepts', { exact: true })).toContainText('-');

  await matchbook.button('Copy as Markdown').click();
  const report = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(report).toContain('- Now accepts: `-`');
  expect(await report()).not.toContain('private-name');
});

test('a pasted baseline is proved equivalent, sampled or refused', async ({ matchbook, page }) => {
  await matchbook.open({ mode: 'validate', validate: String.raw`^\d+$` });
  const diff = await openDiff(page);
  const baseline = diff.getByRole('textbox', { name: 'Baseline pattern' });
  await baseline.fill('[0-9][0-9]*');
  await expect(diff).toContainText('Proved equivalent');
  await baseline.fill(String.raw`(?=\d)\d+`);
  await expect(diff).toContainText('Automata cannot decide with lookaround. No difference in a sample');
  await baseline.fill('(');
  await expect(diff).toContainText('The baseline has an error');
});

test('Find patterns that match the same strings can still pick different ones', async ({
  matchbook,
  page,
}) => {
  await matchbook.open({ find: 'http|https', text: 'see https' });
  const diff = await openDiff(page);
  await diff.getByRole('textbox', { name: 'Baseline pattern' }).fill('https|http');
  await expect(diff).toContainText('they pick different ones');
  await expect(diff.getByLabel('Candidates lost')).toHaveText('https');
  await expect(diff.getByLabel('Candidates gained')).toHaveText('http');
});

test('each baseline is kept with its draft', async ({ matchbook, page }) => {
  await matchbook.open({ find: 'a', validate: 'b+' });
  const diff = await openDiff(page);
  const baseline = (name) =>
    diff.getByRole('group', { name }).getByRole('textbox', { name: 'Baseline pattern' });
  await diff
    .getByRole('group', { name: 'Edit of Validate' })
    .getByRole('button', { name: 'Pin current' })
    .click();
  await baseline('Edit of Find').fill('a+');
  await matchbook.setPattern('validate', 'bb*');
  await page.reload();
  await matchbook.settled();
  await openDiff(page);
  await expect(baseline('Edit of Find')).toHaveValue('a+');
  await expect(diff).toContainText('Validate: Proved equivalent');
  await page.evaluate(() => (location.hash = 'validate=c'));
  await expect(diff).toContainText('No baseline');
});
