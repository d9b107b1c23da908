import { expect, test } from 'vitest';
import { FileChanges, GrowingFile } from './growing-file.ts';

const table = (rows: number, value = '50') =>
  `DEPTH,GR\n${Array.from({ length: rows }, (_, row) => `${1000 + row},${value}\n`).join('')}`;

async function read(file: GrowingFile, text: string) {
  const { blob, isWhole } = await file.next(new Blob([text]), 20);
  return { text: await blob.text(), isWhole };
}

test('holds back a half-written line until it ends', async () => {
  const file = new GrowingFile();
  expect((await read(file, `${table(2)}1002,5`)).text).toBe(table(2));
  expect(file.hasOpenLine).toBe(true);
  expect((await read(file, table(3))).text).toBe(table(3));
});

test('reads only the head and the tail of a file that has grown', async () => {
  const file = new GrowingFile();
  await read(file, table(5000));
  for (const rows of [5001, 5002, 5010]) {
    const { text, isWhole } = await read(file, table(rows));
    expect(isWhole).toBe(false);
    expect(text).toMatch(new RegExp(`^DEPTH,GR\\n(\\d{4},50\\n){50,65}${999 + rows},50\\n$`));
  }
});

test('reads everything of a file that was rewritten or cut short', async () => {
  const file = new GrowingFile();
  await read(file, table(500));
  expect((await read(file, table(501, '60'))).text).toBe(table(501, '60'));
  expect((await read(file, table(400, '60'))).isWhole).toBe(true);
  expect((await read(file, table(401, '60'))).isWhole).toBe(false);
});

test('a check finds one reading that was rewritten far above the tail', async () => {
  const file = new GrowingFile();
  const isWholeAfterCheck = async (text: string) => {
    await file.checkAboveTail(new Blob([text]));
    return (await read(file, text)).isWhole;
  };
  for (const rows of [500, 600, 700]) await read(file, table(rows));
  expect(await isWholeAfterCheck(table(701))).toBe(false);
  expect(await isWholeAfterCheck(table(701).replace('1550,50', '1550,51'))).toBe(true);
});

test('a changed file is read at once, and checked once more after its last change', () => {
  const changes = new FileChanges();
  const looks = [
    [1, 0],
    [1, 1],
    [2, 2],
    [2, 3],
    [2, 11],
    [2, 60],
  ];
  expect(looks.map(([size, seconds]) => changes.look(size, 0, 1000 * seconds)).join(' ')).toBe(
    'check none read none check none',
  );
});

test('never cuts XML', async () => {
  const xml = '<?xml version="1.0"?>\n<logs></logs>';
  expect((await read(new GrowingFile(), xml)).text).toBe(xml);
});
