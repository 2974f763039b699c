import { expect, test } from './support/matchbook';

// The limits on files, patterns, a link's content, Share and time are tested with their features.

test('a paste that would take the text past 100 MB is refused whole', async ({ matchbook }) => {
  await matchbook.open({ find: '\\w+', text: 'mine' });
  await matchbook.text.evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'a'.repeat(100_000_001 - 'mine'.length));
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(matchbook.alert('past 100 MB')).toBeVisible();
  expect(await matchbook.matchTexts()).toEqual(['mine']);
});

test('nesting is followed to 200, and past it each tab says so while matching runs', async ({
  matchbook,
  page,
}) => {
  const nested = (depth) => `${'(?:'.repeat(depth)}mine${')'.repeat(depth)}`;
  await matchbook.open({ text: 'mine' });
  for (const [name, drawn] of [
    ['Explain', /group/i],
    ['Diagram', 'mine'],
    ['Debug', 'Step 1 of'],
  ]) {
    await page.getByRole('tab', { name }).click();
    const panel = page.getByRole('tabpanel', { name });
    await matchbook.setPattern('find', nested(200));
    await expect(panel).toContainText(drawn);
    await matchbook.setPattern('find', nested(201));
    await expect(panel).toContainText('more than 200 deep');
    expect(await matchbook.matchTexts()).toEqual(['mine']);
  }
});

test('a link of over 1,000,000 characters is refused', async ({ matchbook, page }) => {
  await matchbook.open({ find: '\\w+', text: 'mine' });
  await page.evaluate(() => (location.hash = `text=${'a'.repeat(1_000_000)}`));
  await expect(matchbook.alert('over 1,000,000 characters')).toBeVisible();
  expect(await matchbook.matchTexts()).toEqual(['mine']);
});

test('a replacement of over 50,000 characters is refused whole', async ({ matchbook, page }) => {
  await matchbook.open({ find: '\\w+', text: 'mine' });
  await page.getByRole('tab', { name: 'Replace' }).click();
  const replacement = page.getByRole('textbox', { name: 'Replacement' });
  await replacement.fill('kept');
  await replacement.fill('a'.repeat(50_001));
  await expect(matchbook.alert('at most 50,000')).toBeVisible();
  expect(await matchbook.workspace()).toMatchObject({ replace: 'kept', text: 'mine' });
});
