import { addFiles, expect, expectAccessible, goToScreen, settled, test } from './helpers.ts';
import { simulatedLasFiles } from './simulated-files.ts';

const SCREENS = ['Data', 'Logs', 'Model', 'Validate', 'Explore', 'Live', 'Export'];

test.use({ viewport: { width: 1280, height: 720 } });

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every screen fits 1280 x 720 and has no serious axe finding in the ${colorScheme} theme`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto('./');
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await settled(page);
    await expectAccessible(page);
    await addFiles(page, simulatedLasFiles({ wells: 3, labelled: 2, metres: 100 }));
    for (const screen of SCREENS) {
      await test.step(screen, async () => {
        await goToScreen(page, screen);
        await expect(page).toHaveTitle(`${screen} · Lithoscope`);
        await expect(page.locator('main .screen').first()).toBeVisible();
        await expect(page.locator('.waiting')).toHaveCount(0);
        await settled(page);
        await expectAccessible(page);
        const overflow = await page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth);
        expect.soft(overflow).toBe(0);
      });
    }
    await page.getByRole('button', { name: /^Project:/ }).click();
    await page.getByRole('menuitem', { name: 'All projects' }).click();
    await expect(page.getByRole('table', { name: 'Projects' })).toBeVisible();
    await expectAccessible(page);
  });
}

test('keys change the screen and list themselves, but not while typing; the theme is remembered', async ({
  page,
}) => {
  await page.goto('./');
  await settled(page);
  await page.keyboard.press('3');
  await page.getByText('Expert settings').click();
  await page.getByLabel('Seed').press('2');
  await expect(page).toHaveURL(/#\/model/);
  await page.getByLabel('Seed').blur();

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Train');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: /^Theme/ }).click();
  await page.getByRole('menuitem', { name: 'Dark' }).click();
  await settled(page);
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
