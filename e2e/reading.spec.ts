import { gzipSync } from 'node:zlib';
import { workbook } from '../src/formats/read/workbook.test-support.ts';
import { addFiles, expect, expectAccessible, goToScreen, settled, test } from './helpers.ts';

const rows = Array.from({ length: 40 }, (_, row) => `${1000 + row},5;${40 + row};2,3${row % 10}`).join('\n');
const FIXTURES = 'src/formats/read/fixtures';

test('an ambiguous table is read once the user says which column is the depth', async ({ page }) => {
  await page.goto('./');
  await addFiles(
    page,
    ['north.csv', 'south.csv'].map((name, copy) => ({
      name,
      text: `Z1;GR;RHOB\n${rows.replaceAll(',5', `,${copy}`)}`,
    })),
  );
  const dialog = page.getByRole('dialog', { name: 'How to read north.csv' });
  await expect(dialog).toContainText('no depth column was recognised');
  await expect(dialog.getByRole('button', { name: 'Add to project' })).toBeDisabled();
  await dialog.getByLabel('Column 1 holds').selectOption('depth');
  await dialog.getByLabel('Well name', { exact: true }).fill('Heron 7');
  await dialog.getByLabel('Depths are in').focus();
  await expect(dialog).toContainText('40 rows of 2 curves for Heron 7');
  await expectAccessible(page);
  await dialog.getByLabel('Read 1 more waiting file the same way').check();
  await dialog.getByRole('button', { name: 'Add to project' }).click();
  await settled(page);
  await goToScreen(page, 'Data');
  await expect(page.getByRole('main')).toContainText('Heron 7');
  await expect(page.getByRole('main')).toContainText('south');
});

test('a LAS file with too few columns, and overlapping intervals, are each settled in turn', async ({
  page,
}) => {
  await page.goto('./');
  await addFiles(page, [
    `${FIXTURES}/21-fewer-columns-than-curves.las`,
    `${FIXTURES}/30-overlapping-intervals.csv`,
  ]);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('3 curves are declared but rows have 2 columns');
  await dialog.getByLabel('Name of column 2').selectOption('RHOB');
  await expect(dialog).toContainText('3 rows of 1 curve for HERON-21');
  await dialog.getByRole('button', { name: 'Add to project' }).click();
  await dialog.getByLabel('Where intervals overlap, use').selectOption('thinner');
  await expect(dialog).toContainText('4 rows of intervals for HERON-0');
});

test('a gzipped table and a large workbook load beside files that are refused by name', async ({ page }) => {
  await page.goto('./');
  await settled(page);
  const sheetRows = Array.from({ length: 8000 }, (_, row) => `Skua 3,${row + 1},${40 + (row % 83)}`);
  const packed = gzipSync(`WELL;DEPTH;GR;RHOB\n${rows.replace(/^/gm, 'Tern 2;')}`);
  const files = {
    'logs.csv.gz': packed,
    'book.xlsx': Buffer.from(workbook({ Logs: `WELL,DEPTH,GR\n${sheetRows.join('\n')}` })),
    'cut.csv.gz': packed.subarray(0, -20),
    'cloud.las': Buffer.from('LASF'),
  };
  await page
    .locator('#add-files')
    .setInputFiles(
      Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: 'application/octet-stream' })),
    );
  await expect(
    page.getByText('cut.csv.gz: the gzip file is damaged or cut short (and 1 more file)'),
  ).toBeVisible();
  await settled(page);
  await goToScreen(page, 'Data');
  await expect(page.getByRole('main')).toContainText('Tern 2');
  await expect(page.getByRole('main')).toContainText('Skua 3');
});
