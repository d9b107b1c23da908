// Ten times FORCE on the command line. It takes several minutes and about 4 GB of disk.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FORCE_LABEL, FORCE_TABLE } from '../scripts/force-field.ts';
import { quietContext } from '../src/base/pool.ts';
import { seededRandom } from '../src/base/random.ts';
import { readInputs } from '../src/cli/read-inputs.ts';
import { safeStem } from '../src/formats/write/file-names.ts';
import { lasFile } from '../src/formats/write/las.ts';
import { isSameWell } from '../src/wells/fingerprint.ts';
import { prepareWell } from '../src/wells/prepare-well.ts';
import { usualRole } from '../src/wells/roles.ts';
import type { Curve, Well } from '../src/wells/well.ts';
import { type BenchRow, benchFile, formatSeconds, THREADS } from './harness.ts';
import { runCommand } from './run-command.ts';

const COPIES = 10;
const MOST_TIMES = 12;
const MOST_GIGABYTES = 8;

/** A simulated neighbour: a few kilometres away, a little deeper, and logged by tools that read a little differently. */
function neighbour(well: Well, copy: number, random: () => number): Well {
  const within = (reach: number): number => reach * (2 * random() - 1);
  const changed = (curve: Curve, change: (value: number) => number): Curve => ({
    ...curve,
    values: curve.values.map((value) => Math.round(change(value) * 1e4) / 1e4),
  });
  const deeper = 7 * copy;
  const curves = well.curves.map((curve) => {
    const role = usualRole(curve);
    const [gain, away] = [1 + within(0.02), within(3000)];
    if (role === 'location')
      return changed(curve, (value) => value + (curve.mnemonic === 'Z_LOC' ? -deeper : away));
    const isMeasured = (role === 'log' || role === 'drilling') && curve.mnemonic !== 'BS';
    // FORCE's stray nulls have to stay nulls.
    return isMeasured
      ? changed(curve, (value) => (value < -900 ? value : value * (gain + within(0.02))))
      : curve;
  });
  return {
    ...well,
    name: `Simulated ${copy + 1} of ${well.name}`,
    index: changed(well.index, (depth) => depth + deeper),
    curves,
  };
}

/** Writes a LAS file for each copy of each well, the first copies in a folder of their own. Gives the row count of one copy. */
async function writeArchive(folder: string, wellLimit: number): Promise<{ wells: number; rows: number }> {
  const wells = (await readInputs([FORCE_TABLE], quietContext)).wells.slice(0, wellLimit);
  const random = seededRandom(1);
  for (const well of wells) {
    const copies = Array.from({ length: COPIES }, (_, copy) => neighbour(well, copy, random));
    if (isSameWell(prepareWell(copies[0]).fingerprint, prepareWell(copies[1]).fingerprint)) {
      throw new Error(`The copies of ${well.name} are taken for one well.`);
    }
    for (const [copy, made] of copies.entries()) {
      await mkdir(join(folder, String(copy)), { recursive: true });
      await writeFile(join(folder, String(copy), `${safeStem(made.name ?? '')}.las`), lasFile(made).chunks);
    }
  }
  return { wells: wells.length, rows: wells.reduce((sum, { index }) => sum + index.values.length, 0) };
}

/** `wellLimit` takes fewer of FORCE's wells, for a short trial. */
export async function measure(wellLimit = Infinity): Promise<BenchRow[]> {
  const root = benchFile('scale');
  const [archive, model] = [join(root, 'wells'), join(root, 'model.json')];
  await rm(root, { recursive: true, force: true });
  const { wells, rows } = await writeArchive(archive, wellLimit);
  const size = `${COPIES * wells} wells, ${((COPIES * rows) / 1e6).toFixed(1)} million rows`;
  const commands = {
    'train --effort quick': () => ['--label', FORCE_LABEL, '--out', model],
    predict: (times: number) => ['--format', 'csv', '--out', join(root, `predicted-${times}`)],
  };
  const results = Object.entries(commands).flatMap(([command, optionsFor]): BenchRow[] => {
    const run = (input: string, times: number) =>
      runCommand(...command.split(' '), input, ...optionsFor(times), '--threads', String(THREADS));
    const [once, tenfold] = [run(join(archive, '0'), 1), run(archive, COPIES)];
    const times = tenfold.seconds / once.seconds;
    return [
      {
        work: `\`${command}\` on ${size} (simulated copies of FORCE)`,
        ours: formatSeconds(tenfold.seconds),
        peer: `a tenth of it, ${formatSeconds(once.seconds)}`,
        result: `${times.toFixed(1)} times as long`,
        target: `at most ${MOST_TIMES}`,
        met: times <= MOST_TIMES,
      },
      {
        work: `\`${command}\` on the same: peak memory`,
        ours: `${tenfold.gigabytes.toFixed(2)} GB`,
        peer: `a tenth of it, ${once.gigabytes.toFixed(2)} GB`,
        result: `${(tenfold.gigabytes / once.gigabytes).toFixed(1)} times as much`,
        target: `under ${MOST_GIGABYTES} GB`,
        met: tenfold.gigabytes < MOST_GIGABYTES,
      },
    ];
  });
  await rm(root, { recursive: true });
  return results;
}
