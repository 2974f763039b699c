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
