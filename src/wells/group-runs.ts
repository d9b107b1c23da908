import type { Notice } from '../base/refusal.ts';
import { disagreeingLogs, isSameRun } from './compare-runs.ts';
import { entryOf, type FieldSettings } from './field-settings.ts';
import { type AlignedRun, alignRun, mergeRuns } from './merge-runs.ts';
import type { Well } from './well.ts';
import { displayName, fileStem, sidetrackOf, uwiKey, wellId, wellKey } from './well-names.ts';

/** The runs of one well, merged. */
export interface WellGroup {
  id: string;
  name: string;
  source: Well;
  /** Positions in the list of runs, best first, then any repeats of them. */
  runs: number[];
  /** Every `wellKey` that a table may call it by. */
  keys: string[];
}

/** Runs share a name and disagree. They stay apart until `FieldSettings.mergeAnswers[id]` says otherwise. */
export interface MergeQuestion {
  id: string;
  name: string;
  files: [string, string];
  logs: string[];
}

export interface Grouping {
  groups: WellGroup[];
  questions: MergeQuestion[];
  notices: Notice[];
}

/** Positions of runs by the id that they claim. */
function byIdentity(runs: readonly Well[]): Map<string, number[]> {
  const uwisByName = new Map<string, Set<string>>();
  const sidetracksByUwi = new Map<string, Set<string>>();
  for (const run of runs) {
    const [uwi, name] = [uwiKey(run), wellKey(run.name)];
    if (!uwi || !name) continue;
    uwisByName.set(name, (uwisByName.get(name) ?? new Set<string>()).add(uwi));
    sidetracksByUwi.set(uwi, (sidetracksByUwi.get(uwi) ?? new Set<string>()).add(sidetrackOf(run)));
  }
  const positions = new Map<string, number[]>();
  for (const [position, run] of runs.entries()) {
    const namesakes = [...(uwisByName.get(wellKey(run.name)) ?? [])];
    const uwi = uwiKey(run) || (namesakes.length === 1 ? namesakes[0] : '');
    // Vendors often give a sidetrack the number of its main bore.
    const sidetrack = (sidetracksByUwi.get(uwi)?.size ?? 0) > 1 ? sidetrackOf(run) : '';
    const id = uwi ? uwi + sidetrack : wellId(run);
    positions.set(id, [...(positions.get(id) ?? []), position]);
  }
  return positions;
}

/** The user's order, then the run with the most readings, then the file's name: never the order of dropping. */
function byPriority(runs: readonly Well[], positions: number[], order: string[]): number[] {
  const ranked = positions.map((position) => {
    const { file, curves } = runs[position];
    let readings = 0;
    for (const { values } of curves) for (const value of values) if (!Number.isNaN(value)) readings++;
    return { position, file, readings, chosen: order.includes(file) ? order.indexOf(file) : order.length };
  });
  ranked.sort((a, b) => a.chosen - b.chosen || b.readings - a.readings || a.file.localeCompare(b.file, 'en'));
  return ranked.map(({ position }) => position);
}

interface Bore {
  members: AlignedRun[];
  positions: number[];
  repeats: number[];
}

/** Sorts the runs that claim one id into the bores that they really are. */
function splitBores(
  id: string,
  positions: number[],
  runs: readonly Well[],
  settings: FieldSettings,
  out: Grouping,
): Bore[] {
  const answer = entryOf(settings.mergeAnswers, id);
  const bores: Bore[] = [];
  for (const position of byPriority(runs, positions, entryOf(settings.runOrder, id) ?? [])) {
    const run = runs[position];
    const original = bores.find(({ members }) => members.some((member) => isSameRun(member.run, run)));
    if (original) {
      original.repeats.push(position);
      out.notices.push({
        file: run.file,
        message: `${displayName(run)} is already loaded; the repeat adds nothing.`,
      });
      continue;
    }
    const aligned = alignRun(run, settings);
    const clashes = bores.map(({ members }) =>
      answer ? [] : members.flatMap((member) => disagreeingLogs(member, aligned)),
    );
    const isNamed = (well: Well): boolean => Boolean(uwiKey(well) || wellKey(well.name));
    const home = bores.find(
      ({ members }, bore) => clashes[bore].length === 0 && (isNamed(run) || isNamed(members[0].run)),
    );
    if (home) {
      home.members.push(aligned);
      home.positions.push(position);
      continue;
    }
    if (clashes[0]?.length && isNamed(run) && answer === undefined) {
      const [first, logs] = [bores[0].members[0].run.file, [...new Set(clashes[0])]];
      out.questions.push({ id, name: displayName(run), files: [first, run.file], logs });
      out.notices.push({
        file: run.file,
        message: `${displayName(run)} is also in ${first}, with other ${logs.join(', ')} at the same depths. They are kept as two wells.`,
      });
    }
    bores.push({ members: [aligned], positions: [position], repeats: [] });
  }
  return bores;
}

/** Sorts runs into wells, in order of first appearance, and merges each. */
export function groupRuns(runs: readonly Well[], settings: FieldSettings): Grouping {
  const out: Grouping = { groups: [], questions: [], notices: [] };
  const add = (id: string, name: string, source: Well, positions: number[]): void => {
    const keys = positions.flatMap((position) => [wellId(runs[position]), wellKey(runs[position].name)]);
    out.groups.push({ id, name, source, runs: positions, keys: [...new Set([id, ...keys])].filter(Boolean) });
  };
  for (const [id, positions] of byIdentity(runs)) {
    if (positions.length === 1) {
      add(id, displayName(runs[positions[0]]), runs[positions[0]], positions);
      continue;
    }
    for (const [count, bore] of splitBores(id, positions, runs, settings, out).entries()) {
      const source = mergeRuns(bore.members, settings);
      const name = displayName(source);
      const otherName = `${name} (${fileStem(source.file) === name ? count + 1 : fileStem(source.file)})`;
      add(count ? `${id}~${count + 1}` : id, count ? otherName : name, source, [
        ...bore.positions,
        ...bore.repeats,
      ]);
      if (bore.members.length > 1) {
        const files = bore.members.map(({ run }) => run.file).join(', ');
        out.notices.push({
          message: `${name}: merged ${bore.members.length} runs on depth, best first: ${files}.`,
        });
      }
    }
  }
  return out;
}
