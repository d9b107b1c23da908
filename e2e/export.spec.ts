import { copyFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { addFiles, downloadFrom, expect, expectAccessible, goToScreen, openDemo, test } from './helpers.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const save = (page, name) => downloadFrom(button(page, name));
const rowsOf = ({ bytes }) =>
  String(bytes)
    .trim()
    .split('\n')
    .map((line) => line.split(','));

/** How many different colours an image file holds, as the browser decodes it. */
function coloursIn(page, { bytes }, type) {
  return page.evaluate(
    async (source) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const context = new OffscreenCanvas(300, 300).getContext('2d');
      context.drawImage(image, 0, 0, 300, 300);
      return new Set(new Uint32Array(context.getImageData(0, 0, 300, 300).data.buffer)).size;
    },
    `data:${type};base64,${bytes.toString('base64')}`,
  );
}

test('a field goes out as logs, tables and plots', async ({ page }) => {
  await openDemo(page);
  await page
    .getByRole('button', { name: /^Save image/ })
    .first()
    .click();
  const shown = await downloadFrom(page.getByRole('menuitem', { name: 'Save as SVG' }));
  expect(await coloursIn(page, shown, 'image/svg+xml')).toBeGreaterThan(100);
  await page.getByTitle('Save image: Confusion matrix').click();
  const matrix = await downloadFrom(page.getByRole('menuitem', { name: 'Save as PNG' }));
  expect(await coloursIn(page, matrix, 'image/png')).toBeGreaterThan(20);

  await goToScreen(page, 'Export');
  const files = unzipSync((await save(page, 'Export LAS')).bytes);
  expect(Object.keys(files)).toHaveLength(8);
  expect(strFromU8(files['Simulated_01_lithology.las'])).toMatch(
    /^~Version[^]*LITH_PRED_30000 *\. +Sandstone/,
  );
  await expectAccessible(page);

  await button(page, 'Current well').click();
  const [head, ...samples] = rowsOf(await save(page, 'Export CSV'));
  const step = samples[1][1] - samples[0][1];
  const sand = step * samples.filter((row) => row[head.indexOf('LITH_NAME')] === 'Sandstone').length;
  const beds = rowsOf(await save(page, 'Export beds')).filter((row) => row[4] === 'Sandstone');
  const [columns, whole] = rowsOf(await save(page, 'Export thickness'));
  expect(sand).toBeGreaterThan(10);
  expect(beds.reduce((sum, row) => sum + Number(row[3]), 0)).toBeCloseTo(sand, 1);
  expect(Number(whole[columns.indexOf('Sandstone (m)')])).toBeCloseTo(sand, 1);
  await expect(page.getByRole('table', { name: 'Thickness of each lithology' })).toContainText(
    Number(whole[5]).toFixed(0),
  );

  await page.getByLabel('Scale').selectOption('1000');
  const pdf = await save(page, 'Export PDF');
  expect([pdf.name, pdf.bytes.toString('latin1', 0, 5)]).toEqual(['Simulated_01_1-1000.pdf', '%PDF-']);
  await page.getByLabel('Scale').selectOption({ label: 'Fit (SVG, PNG)' });
  expect(await coloursIn(page, await save(page, 'Export PNG'), 'image/png')).toBeGreaterThan(100);
  expect(await coloursIn(page, await save(page, 'Export SVG'), 'image/svg+xml')).toBeGreaterThan(100);
});

test("the report stands alone, and shows users' text as text", async ({ page }) => {
  const name = '<i>A</i> & B';
  const rows = Array.from({ length: 400 }, (_, row) => {
    const isShale = row % 100 < 50;
    const logs = [(isShale ? 110 : 25) + Math.sin(row), (isShale ? 2.45 : 2.2) + Math.cos(row) / 50];
    return [
      name,
      1000 + row / 4,
      ...logs,
      row < 200 ? '<u>Upper</u>' : 'Lower',
      isShale ? 'Shale' : '<s>Grit</s>',
    ].join();
  });
  await page.goto('./');
  await addFiles(page, [
    { name: 'a.csv', text: ['WELL,DEPTH,GR,RHOB,FORMATION,LITHOLOGY', ...rows].join('\n') },
  ]);
  await goToScreen(page, 'Export');
  const path = test.info().outputPath('report.html');
  copyFileSync((await save(page, 'Export report')).path, path);

  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(5);
  await expect(page.getByRole('table', { name: 'Confusion matrix' }).first()).toContainText('<s>Grit</s>');
  await expect(page.getByRole('table', { name })).toContainText(/<u>Upper<\/u>/i);
  await expect(page.locator('figure svg')).toContainText(name);
  await expect(page.locator('i, u, s, script')).toHaveCount(0);
  expect(requests).toHaveLength(1);
  await expectAccessible(page);
});
