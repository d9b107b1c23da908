// Each edit gives the settings that it changes. Labels and corrections follow a class by its name.
import type { FieldSettings } from './field-settings.ts';
import { lumped, type SourceLabel } from './label-scheme.ts';
import { labelKey, mainRockName } from './rock-names.ts';
import { type LithologyClass, NO_CLASS, type Scheme } from './scheme.ts';
import { findClass, mapClasses, schemeFromLabels } from './schemes.ts';

type Change = Partial<FieldSettings>;

export interface Labelled {
  scheme: Scheme;
  sourceLabels: readonly SourceLabel[];
}

export function withoutClass({ classes, penalty }: Scheme, position: number): Scheme {
  const stays = (_: unknown, at: number): boolean => at !== position;
  return {
    classes: classes.filter(stays),
    penalty: penalty?.filter(stays).map((row) => row.filter(stays)) ?? null,
  };
}

/** Whatever meant one of the scheme's classes now means `newNames[its position]`, unless that is undefined. */
function redirect(
  { scheme, sourceLabels }: Labelled,
  settings: FieldSettings,
  newNames: (string | undefined)[],
): Change {
  const follow = (name: string | null): string | null =>
    name === null ? null : (newNames[findClass(scheme, name)] ?? name);
  const lumps = new Map(Object.entries(settings.lumps).map(([key, name]) => [key, follow(name)]));
  for (const { key, position } of sourceLabels) {
    const name = newNames[position];
    if (name !== undefined) lumps.set(key, name);
  }
  const corrections = Object.entries(settings.corrections).map(([id, list]) => [
    id,
    list.map((correction) => ({ ...correction, label: follow(correction.label) })),
  ]);
  return { lumps: Object.fromEntries(lumps), corrections: Object.fromEntries(corrections) };
}

/** Giving a class the name of another lumps it into that one. */
export function editClass(
  field: Labelled,
  settings: FieldSettings,
  position: number,
  change: Partial<LithologyClass>,
): Change {
  const { classes, penalty } = field.scheme;
  const edited = { ...classes[position], ...change };
  const scheme = { classes: classes.with(position, edited), penalty };
  if (change.name === undefined && change.code === undefined) return { scheme };
  const namesake = classes.find(
    ({ name }, at) => at !== position && labelKey(name) === labelKey(edited.name),
  );
  const newNames = classes.map((_, at) => (at === position ? (namesake ?? edited).name : undefined));
  return {
    ...redirect(field, settings, newNames),
    scheme: namesake ? withoutClass(scheme, position) : scheme,
  };
}

/** Takes another scheme, with each present class lumped into its counterpart there. */
export function adoptScheme(field: Labelled, settings: FieldSettings, scheme: Scheme): Change {
  const newNames = [...mapClasses(field.scheme, scheme)].map((to) =>
    to === NO_CLASS ? undefined : scheme.classes[to].name,
  );
  return { ...redirect(field, settings, newNames), scheme };
}

/** Lumps each label into the main rock that it names: `Sst`, `fine grey sand` and `Sandstone, silty` are one. */
export function lumpByRock(sourceLabels: readonly SourceLabel[], settings: FieldSettings): Change {
  const lumps = new Map(Object.entries(settings.lumps));
  for (const { key, label } of sourceLabels) {
    const rock = mainRockName(lumped(label, settings) ?? '');
    if (rock) lumps.set(key, rock);
  }
  const change = { lumps: Object.fromEntries(lumps) };
  if (!settings.scheme) return change;
  // The classes that the spellings had go with them, unless they belong to a scheme of rocks.
  const names = schemeFromLabels(
    sourceLabels.flatMap(({ label }) => lumped(label, { ...settings, ...change }) ?? []),
  );
  const isSpelling = ({ name }: LithologyClass): boolean =>
    findClass(names, name) === NO_CLASS && (mainRockName(name) ?? name) !== name;
  const scheme = settings.scheme.classes.reduceRight(
    (kept, known, position) => (isSpelling(known) ? withoutClass(kept, position) : kept),
    settings.scheme,
  );
  return { ...change, scheme };
}

/** 0 for the right class, 1 for any other. */
export function unitPenalty({ classes }: Scheme): number[][] {
  return classes.map((_, truth) => classes.map((__, call) => (truth === call ? 0 : 1)));
}
