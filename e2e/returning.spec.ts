import { expect, plainLink, test } from './support/matchbook';

async function follow(matchbook, link) {
  await matchbook.page.evaluate((hash) => location.assign(hash), plainLink(link));
  await expect(matchbook.text).toHaveText(link.text);
}

test('Back and Forward show the workspace that was there, edits and all', async ({ matchbook, page }) => {
  await matchbook.open({ find: 'a' });
  await matchbook.setText('mine');
  await follow(matchbook, { find: 'b', text: 'theirs' });
  await page.goBack();
  await expect(matchbook.text).toHaveText('mine');
  await page.goForward();
  await expect(matchbook.text).toHaveText('theirs');
  await matchbook.setText('theirs, edited');
  await page.goBack();
  await expect(matchbook.text).toHaveText('mine');
  await page.goForward();
  await expect(matchbook.text).toHaveText('theirs, edited');
});

test('Back returns to an example that was never edited', async ({ matchbook, page }) => {
  await matchbook.open();
  await follow(matchbook, { find: 'b', text: 'theirs' });
  await page.goBack();
  await expect(matchbook.text).toContainText('The guide has moved');
  await page.goForward();
  await expect(matchbook.text).toHaveText('theirs');
  await matchbook.button('Examples').click();
  await page.getByRole('menuitem', { name: 'ISO date' }).click();
  await follow(matchbook, { find: 'c', text: 'another' });
  await page.reload();
  await matchbook.settled();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'ISO date' })).toBeVisible();
});

test('a link that is brought back unedited is in the address again', async ({ matchbook, page }) => {
  await matchbook.open({ find: 'a', text: 'first' });
  await follow(matchbook, { find: 'b', text: 'second' });
  await matchbook.button('Bring back').click();
  await page.reload();
  await expect(matchbook.text).toHaveText('first');
});

test('Bring back never shows an older state of a draft that was opened again', async ({
  matchbook,
  page,
}) => {
  await matchbook.open({ find: 'first' });
  await matchbook.setText('old');
  await follow(matchbook, { find: 'b', text: 'theirs' });
  await matchbook.button('Drafts').click();
  await page.getByRole('button', { name: /^first/ }).click();
  await expect(matchbook.text).toHaveText('old');
  await matchbook.setText('new');
  await matchbook.button('Bring back').click();
  await expect(matchbook.text).toHaveText('theirs');
  await expect(matchbook.button('Bring back')).toHaveCount(0);
});

test('a lesson can be left after the draft behind it was deleted', async ({ matchbook, page }) => {
  await matchbook.open('#lesson=literals');
  await matchbook.button('All lessons').click();
  await matchbook.setPattern('find', 'mine');
  await page.evaluate(() => location.assign('#lesson=literals'));
  await expect(matchbook.button('All lessons')).toBeVisible();
  await matchbook.button('Drafts').click();
  await matchbook.button('Delete mine').click();
  await expect(matchbook.button('Undo')).toBeVisible();
  await page.keyboard.press('Escape');
  await matchbook.button('Learn').click();
  await expect(matchbook.button('All lessons')).toBeHidden();
  expect(await matchbook.workspace()).toMatchObject({ find: '', text: '' });
  await matchbook.setText('new work');
  await page.reload();
  await expect(matchbook.text).toHaveText('new work');
});
