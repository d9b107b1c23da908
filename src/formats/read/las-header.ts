import type { HeaderItem } from '../../wells/well.ts';
import { unbracket } from './column-roles.ts';
import { parseUngrouped } from './numbers.ts';

/** These keep their value before the colon in every version. */
const NUMERIC_ITEMS = /^(STRT|STOP|STEP|NULL)$/i;

/** These have no unit, so whatever touches the dot is their value. */
const UNITLESS_ITEMS = /^(VERS|WRAP|DLM|NULL|WELL|UWI|API|COMP|FLD)$/i;

const WELL_CAPTION = /^(well|well name|name|name of well|wellname)?$/i;
const CAPTIONS =
  /\s*\b(well( name)?|company|field|location|county|state|unique well id|licen[cs]e number|null value)$/i;

/** Where the value ends. Values hold times and descriptions hold formats, so not every colon will do. */
function valueEnd(rest: string, isOld: boolean): number {
  const masked = rest.replace(/\{[^{}]*\}/g, (format) => '_'.repeat(format.length));
  const colons = [...masked.matchAll(/(?<!\d):|:(?!\d\d)/g)].map((match) => match.index);
  if (isOld) return colons[0] ?? masked.indexOf(':');
  const spaced = colons.findLast((at) => at === 0 || /\s/.test(rest[at - 1]));
  return spaced ?? colons.find((at) => !/\S/.test(rest[at + 1] ?? '')) ?? masked.lastIndexOf(':');
}

/** `MNEM.UNIT value : description`, or null for a line of another shape. `isOld` is LAS 1.2. */
export function parseHeaderLine(line: string, isOld: boolean): HeaderItem | null {
  let dot = line.indexOf('.');
  const colon = line.indexOf(':');
  if (dot < 0 || (colon >= 0 && colon < dot && !/^\S+\s*\./.test(line))) {
    if (colon <= 0) return null;
    return {
      mnemonic: line.slice(0, colon).trim(),
      unit: '',
      value: line.slice(colon + 1).trim(),
      description: '',
    };
  }
  // `Cond..MS/M` ends its mnemonic with a dot; `DEPT..1IN` starts its unit with one.
  if (/^\.\.\D/.test(line.slice(dot, dot + 3))) dot++;
  const mnemonic = line.slice(0, dot).trim();
  const afterDot = line.slice(dot + 1);
  const unit = UNITLESS_ITEMS.test(mnemonic)
    ? ''
    : (/^([\d.]{1,8} [a-z]+(?=\s|:|$)|hh:mm(:ss)?|[^\s:]*)/i.exec(afterDot)?.[0] ?? '');
  const rest = afterDot.slice(unit.length);
  const end = valueEnd(rest, isOld);
  if (end >= 0)
    return {
      mnemonic,
      unit: unbracket(unit),
      value: rest.slice(0, end).trim(),
      description: rest.slice(end + 1).trim(),
    };
  const words = rest.replace(/\s+/g, ' ').trim();
  const value = NUMERIC_ITEMS.test(mnemonic) ? words.split(' ')[0] : words.replace(CAPTIONS, '');
  return { mnemonic, unit: unbracket(unit), value, description: words.slice(value.length).trim() };
}

export function findItem(items: readonly HeaderItem[], mnemonic: string): HeaderItem | undefined {
  return items.find((item) => item.mnemonic.toUpperCase() === mnemonic);
}

export function numberOf(items: readonly HeaderItem[], mnemonic: string): number {
  return parseUngrouped(findItem(items, mnemonic)?.value.split(/\s/)[0] ?? '');
}

/** LAS 1.2 puts most well items after the colon. Files do not always keep to their version, so `WELL` decides. */
export function withValuesFirst(items: readonly HeaderItem[], isOld: boolean): HeaderItem[] {
  const well = findItem(items, 'WELL');
  const captionFirst = WELL_CAPTION.test(well?.value ?? '');
  const captionLast = WELL_CAPTION.test(well?.description ?? '');
  const isSwapped = isOld
    ? !(captionLast && !captionFirst && well?.description)
    : captionFirst && !!well?.value && !/well|name|^$/i.test(well.description);
  return items.map((item) =>
    isSwapped && !NUMERIC_ITEMS.test(item.mnemonic)
      ? { ...item, value: item.description, description: item.value }
      : item,
  );
}
