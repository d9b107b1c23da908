import type { Locator, Page } from '@playwright/test';
import { addFiles, expect, expectAccessible, goToScreen, openDemo, settled, test } from './helpers.ts';

const SAND = '30 2.20 0.12 95 20';
const SHALE = '120 2.50 0.38 100 2';

/** Sandstone from 1000 to 1050 m over shale to 1100 m. Sonic is missing from 1070 to 1080 m. */
function twoBeds() {
  const rows = Array.from({ length: 500 }, (_, row) => {
    const values = (row < 250 ? SAND : SHALE).split(' ').map((value, curve) => {
      const wobble = 1 + 0.004 * Math.sin(row * (curve + 1.3));
      return curve === 3 && row >= 350 && row < 400 ? '' : (Number(value) * wobble).toFixed(4);
    });
    return ['T-1', (1000 + row / 5).toFixed(1), ...values, row < 250 ? 'Sandstone' : 'Shale'].join(',');
  });
  return {
    name: 'two-beds.csv',
    text: ['WELL,DEPTH (m),GR,RHOB,NPHI,DTC,RDEP,LITHOLOGY', ...rows].join('\n'),
  };
}

const body = (page: Page) => page.locator('.log-body');
const header = (page: Page, title: string) => page.getByRole('button', { name: `Edit the track ${title}` });
const rangeOf = (page: Page) =>
  body(page).evaluate(({ dataset }: HTMLElement) => [Number(dataset.top), Number(dataset.base)]);
const spanOf = async (page: Page) => (await rangeOf(page)).reduce((top, base) => base - top);

/** The point of the page at a depth, `across` of the way over a track. */
async function spot(page: Page, track: string, depth: number, across = 0.5): Promise<[number, number]> {
  const [column, area, [top, base]] = await Promise.all([
    header(page, track).boundingBox(),
    body(page).boundingBox(),
    rangeOf(page),
  ]);
  return [column!.x + across * column!.width, area!.y + ((depth - top) / (base - top)) * area!.height];
}

/** The commonest colour of the canvas about a point of the page. */
function colourNear(canvas: Locator, point: [number, number]) {
  return canvas.evaluate((element: HTMLCanvasElement, [x, y]) => {
    const { left, top } = element.getBoundingClientRect();
    const { data } = element.getContext('2d')!.getImageData(x - left - 3, y - top - 3, 7, 7);
    const colours = Array.from({ length: 49 }, (_, pixel) => data.slice(4 * pixel, 4 * pixel + 3).join());
    const count = (colour: string) => colours.filter((other) => other === colour).length;
    const [r, g, b] = colours
      .toSorted((one, other) => count(other) - count(one))[0]
      .split(',')
      .map(Number);
    if (Math.min(r, g, b) > 250) return 'white';
    if (Math.max(r, g, b) - Math.min(r, g, b) < 25) return 'grey';
    return b > r ? 'blue' : g > 150 ? 'yellow' : 'red';
  }, point);
}

async function expectColour(page: Page, track: string, depth: number, colour: string, across?: number) {
  await expect
    .poll(async () => colourNear(body(page).locator('canvas'), await spot(page, track, depth, across)))
    .toBe(colour);
}

async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

async function openTwoBeds(page: Page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await addFiles(page, [twoBeds()]);
  await goToScreen(page, 'Logs');
  await expect(page.getByRole('table', { name: 'Confusion matrix' })).toBeVisible();
}

test('tracks show the rock, read out values, move, and keep a changed layout', async ({ page }) => {
  await openTwoBeds(page);
  await expectColour(page, 'Labelled', 1025, 'yellow');
  await expectColour(page, 'Predicted', 1025, 'yellow');
  await expectColour(page, 'Predicted', 1090, 'grey');
  await expectColour(page, 'RHOB', 1025, 'yellow');
  await expectColour(page, 'DTC', 1075, 'grey', 0.9);
  await expectColour(page, 'DTC', 1065, 'white', 0.9);
  await expectAccessible(page);

  await page.mouse.click(...(await spot(page, 'GR', 1075)));
  await expect(page.getByLabel('Values at the crosshair')).toContainText(/GR1[12]\d\.?\d* gAPI.*DTCmissing/);
  await expect(page.getByRole('table', { name: 'Contribution of each curve' })).toContainText('GR');

  await page.keyboard.press('+');
  await expect.poll(() => spanOf(page)).toBeCloseTo(100 / 1.8, 1);
  const [top] = await rangeOf(page);
  await drag(page, await spot(page, 'GR', 1060), await spot(page, 'GR', 1050));
  await expect.poll(async () => (await rangeOf(page))[0]).toBeCloseTo(top + 10, 0);
  await page.keyboard.press('0');

  await header(page, 'GR').click();
  await page.getByRole('group', { name: 'GR' }).getByLabel('Right').fill('600');
  await page.keyboard.press('Enter');
  await expectColour(page, 'GR', 1085, 'white', 0.5);
  await header(page, 'GR').dragTo(header(page, 'DTC'));
  await page.getByRole('button', { name: 'Remove the track Probabilities' }).click();
  await page.getByRole('radio', { name: 'ft' }).click();
  await settled(page);
  await page.reload();
  await expect(page.getByRole('img', { name: /^Tracks:/ })).toHaveAccessibleName(
    /MD \(ft\).*DTC; GR; Labelled.*Predicted; Confidence/,
  );
});

test('corrections, a core shift and tops are layers that undo', async ({ page }) => {
  await openTwoBeds(page);
  await page.getByRole('tab', { name: 'Correct' }).click();
  await page.getByRole('button', { name: 'Limestone', exact: true }).click();
  await drag(page, await spot(page, 'Predicted', 1010), await spot(page, 'Predicted', 1030));
  await expectColour(page, 'Corrected', 1020, 'blue');
  await settled(page);
  await expectColour(page, 'Labelled', 1020, 'yellow');
  await page.keyboard.press('Control+z');
  await expectColour(page, 'Corrected', 1020, 'white');
  await page.keyboard.press('Control+Shift+z');
  await expectColour(page, 'Corrected', 1020, 'blue');
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Drag beds' }).click();
  await drag(page, await spot(page, 'Corrected', 1028), await spot(page, 'Corrected', 1048));
  await expectColour(page, 'Corrected', 1045, 'blue');
  await settled(page);
  await page.getByRole('button', { name: 'Retrain' }).click();
  await expect(page.getByRole('table', { name: 'What retraining changed' })).toContainText(
    'Sandstone → Limestone',
    { timeout: 60_000 },
  );
  await expectColour(page, 'Before', 1030, 'yellow');
  await expectColour(page, 'Predicted', 1030, 'blue');

  await page.getByRole('radio', { name: 'Shift core' }).click();
  await drag(page, await spot(page, 'Labelled', 1020), await spot(page, 'Labelled', 1030));
  await expectColour(page, 'Labelled', 1055, 'yellow');
  await expectColour(page, 'Labelled', 1005, 'white');

  await page.getByRole('tab', { name: 'Tops' }).click();
  await page.getByLabel('Name of the top').fill('Heather Fm.');
  await page.mouse.click(...(await spot(page, 'GR', 1050)));
  await expect(page.getByLabel('Top of HEATHER (m)')).toHaveValue(/^10(49\.[6-9]|50)/);
  await page.getByRole('button', { name: 'Undo edit' }).click();
  await expect(page.getByLabel('Top of HEATHER (m)')).toBeHidden();
});

test('a field is reviewed by the queue and correlated on a top', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openDemo(page);
  await page.getByRole('tab', { name: 'Correct' }).click();
  await page.getByRole('button', { name: 'Find intervals' }).click();
  await page.getByRole('menuitem', { name: 'In all wells' }).click();
  await expect.poll(() => spanOf(page)).toBeCloseTo(40, 0);
  await page.getByRole('button', { name: 'Accept call' }).click();
  await expect(page.getByText(/^2 of \d+$/)).toBeVisible();
  await expect(page.getByText(/\d corrections? over/)).toBeVisible();

  await page.getByRole('radio', { name: 'Correlation' }).click();
  await page.getByRole('button', { name: 'Clear' }).click();
  const map = page.getByRole('figure', { name: 'Map of wells' }).getByRole('button');
  for (const well of [2, 0]) await map.nth(well).press('Enter');
  const names = await Promise.all([2, 0].map((well) => map.nth(well).getAttribute('title')));
  await expect(page.getByRole('img', { name: `Wells: ${names.join(', ')}` })).toBeVisible();
  await page.getByLabel('Hang on').selectOption({ index: 2 });
  await expect.poll(async () => (await rangeOf(page))[0]).toBeLessThan(0);
  // Flattened, the datum runs unbroken from the first well, over the gap, into the second.
  const [top, base] = await rangeOf(page);
  const isLevel = await body(page)
    .locator('canvas')
    .evaluate(
      (canvas: HTMLCanvasElement, share) => {
        const { data } = canvas
          .getContext('2d')!
          .getImageData(200, Math.round(share * canvas.height) - 1, 300, 3);
        return Array.from({ length: 300 }).every((_, x) =>
          [0, 1, 2].some((row) => data[4 * (300 * row + x) + 1] < 175),
        );
      },
      -top / (base - top),
    );
  expect(isLevel).toBe(true);
  await expectAccessible(page);
});
