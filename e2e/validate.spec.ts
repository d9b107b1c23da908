import { addFiles, downloadFrom, expect, expectAccessible, goToScreen, settled, test } from './helpers.ts';
import { simulatedLasFiles } from './simulated-files.ts';

async function openWells(page, wells) {
  await page.goto('./');
  await addFiles(page, simulatedLasFiles({ wells, step: 1 }));
  await goToScreen(page, 'Validate');
  await page.getByRole('radio', { name: 'Quick' }).click();
}

async function runJob(page, button, result) {
  await page.getByRole('button', { name: button, exact: true }).click();
  await expect(result).toBeVisible({ timeout: 90_000 });
  await settled(page);
}

const openTab = (page, name) => page.getByRole('tab', { name, exact: true }).click();

async function chooseFolds(page, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Choose a fold file' }).click(),
  ]);
  await chooser.setFiles({ name: 'folds.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
}

test('validates on folds from a file, runs the study, and compares two models', async ({ page }) => {
  await openWells(page, 3);
  await page.getByLabel('Hold out').selectOption('file');
  await chooseFolds(page, 'Well;Fold\nsimulated_1;1\nSIMULATED 02;2\n');
  await runJob(page, 'Validate', page.getByRole('alert').filter({ hasText: 'no fold for Simulated 03' }));
  await chooseFolds(page, 'Well;Fold\nsimulated_1;1\nSIMULATED 02;2\nSimulated 03;2\n');
  await expect(page.getByText('folds.csv: 3 wells')).toBeVisible();
  const matrix = page.getByRole('table', { name: 'Confusion matrix', exact: true });
  await runJob(page, 'Validate', matrix);
  await expect(page.getByText('2 folds by well')).toBeVisible();
  await page.getByRole('radio', { name: 'Counts' }).click();
  const counts = await matrix.getByRole('cell').allTextContents();
  expect(counts.reduce((sum, text) => sum + Number(text), 0)).toBe(600);
  await expect(
    page.getByRole('figure', { name: 'Reliability plot' }).locator('.point').first(),
  ).toBeAttached();
  await expectAccessible(page);

  await matrix.getByRole('button').first().click();
  await expect(page.getByRole('tab', { name: 'Tracks' })).toHaveAttribute('aria-selected', 'true');
  await openTab(page, 'Wells');
  const { bytes } = await downloadFrom(page.getByRole('button', { name: 'Save CSV' }));
  expect(String(bytes)).toMatch(/^Simulated 03,2,200,0\.\d+/m);
  await expect(
    page
      .getByRole('figure', { name: 'Map of wells coloured by score' })
      .getByRole('button', { name: /Weighted F1/ }),
  ).toHaveCount(3);
  await expectAccessible(page);
  await openTab(page, 'Classes and gaps');
  await expect(page.getByRole('figure', { name: 'Missing readings by well' })).toContainText('Simulated 02');

  await openTab(page, 'Missing-data study');
  await page.getByLabel('Include the other tree learners').uncheck();
  await runJob(page, 'Run the study', page.getByRole('row', { name: /^Interpolate, then train 0\.\d{3}/ }));
  await openTab(page, 'Compare two');
  await page.getByLabel('B', { exact: true }).selectOption('Features and weights');
  await expect(page.getByRole('table', { name: 'Confusion matrix of Features and weights' })).toBeVisible();
  await expect(page.getByText('p is from a paired t-test over the folds.')).toBeVisible();
  await expectAccessible(page);

  await settled(page);
  await page.reload();
  await expect(matrix).toBeVisible();
  await expect(page.getByText('Out of date')).toBeHidden();
  await page.getByLabel('Favour rare rocks').check();
  await expect(page.getByText('Out of date')).toBeVisible();
});

test('says that a single well is split in depth blocks', async ({ page }) => {
  await openWells(page, 1);
  await page.getByLabel('Number of folds').fill('2');
  await runJob(
    page,
    'Validate',
    page.getByText('Only one well is labelled, so it is split in 2 depth blocks'),
  );
  await expect(page.getByRole('definition').last()).toHaveText('200');
});

test('explains a call, ranks the curves, and saves the model for XGBoost', async ({ page }) => {
  await openWells(page, 1);
  await goToScreen(page, 'Logs');
  await settled(page);
  await page.getByRole('tab', { name: 'Why' }).click();
  await page.mouse.click(600, 450);
  await expect(page.getByRole('table', { name: 'Contribution of each curve' })).toContainText(
    /GR [\d.]+ gAPI/,
  );
  await expectAccessible(page);

  await goToScreen(page, 'Model');
  await openTab(page, 'Model card');
  await expect(page.getByRole('table', { name: 'Importance of each curve' })).toContainText('GR');
  const { learner } = JSON.parse(
    String((await downloadFrom(page.getByRole('button', { name: 'XGBoost JSON' }))).bytes),
  );
  const table = await downloadFrom(page.getByRole('button', { name: 'Features of Simulated 01' }));
  const lines = String(table.bytes).trim().split('\n');
  expect(lines).toHaveLength(201);
  expect(lines[1].split(',')).toHaveLength(2 + learner.feature_names.length);
});
