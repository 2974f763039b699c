import { expect, test } from './support/matchbook';
import { versionedLink } from './support/versioned-link';

test('a handwritten link keeps its plus signs, and fills in the rest', async ({ matchbook }) => {
  await matchbook.open('#find=a+&findFlags=gi&text=Aa+a%20b');
  await expect(matchbook.matches).toHaveText(['Aa', 'a']);
  expect(await matchbook.workspace()).toMatchObject({
    text: 'Aa+a b',
    validate: '',
    mode: 'find',
    engine: 'javascript',
    cleanup: 'smart',
  });
});

test("a changed hash opens with no reload, and the reader's work comes back", async ({ matchbook, page }) => {
  await matchbook.open({ find: '\\w+' });
  await matchbook.setText('mine');
  const samePage = await page.evaluateHandle(() => document);
  await samePage.evaluate(
    ({ location }, hash) => location.assign(hash),
    versionedLink({ find: 'e', text: 'new' }),
  );
  await expect(matchbook.matches).toHaveText(['e']);
  await expect(matchbook.pattern('find')).toHaveText('e');
  await matchbook.button('Bring back').click();
  await expect(matchbook.matches).toHaveText(['mine']);
  expect(await samePage.evaluate((before) => before === document)).toBe(true);
});

test('a link that cannot be opened says why, and changes nothing', async ({ matchbook, page }) => {
  const whole = versionedLink({ find: 'x', text: 'some other text' });
  await matchbook.open({ find: '\\w+', text: 'mine' });
  for (const [hash, reason] of [
    [whole.slice(0, -6), 'cut short'],
    [whole.replace('v1', 'v2'), 'newer version'],
    ['#section-2', 'not a Matchbook link'],
    ['#text=a&mode=replace', 'mode'],
    [versionedLink({ find: 'a'.repeat(50_001) }), '50,000'],
    [versionedLink({ text: 'a'.repeat(10_000_000) }), '10 MB'],
  ]) {
    await page.evaluate((to) => location.assign(to), hash);
    await expect(matchbook.alert(reason)).toBeVisible();
    expect(await matchbook.matchTexts()).toEqual(['mine']);
  }
});

test('arriving by a broken link gives an alert and a page that works', async ({ matchbook }) => {
  await matchbook.open('#v1.AAAA');
  await expect(matchbook.alert('cannot be opened')).toBeVisible();
  await expect(matchbook.matches.first()).toBeVisible();
});
