import anyAscii from 'any-ascii';
import type { HeaderItem } from '../../wells/well.ts';
import { uniqueNames } from './file-names.ts';

/** Text that LAS could not hold as it was. */
export interface TextChange {
  /** Such as `the value of WELL`. */
  what: string;
  original: string;
  written: string;
}

/** Signs whose usual spelling in a log header is not their letter-for-letter transliteration. */
const SIGNS: Record<string, string> = { Ω: 'ohm', µ: 'u', μ: 'u', '·': '.', '°': 'deg' };

/** One line of printable ASCII. */
export function printable(text: string): string {
  return anyAscii(text)
    .replace(/[^ -~]+/g, ' ')
    .trim();
}

/** The text in printable ASCII with nothing lost: a JSON string, with `\uXXXX` for other letters. */
export function escaped(text: string): string {
  return JSON.stringify(text).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The lines of one section, aligned, with legal and distinct mnemonics. What had to change is added to `changes`. */
export function sectionLines(items: readonly HeaderItem[], changes: TextChange[]): string[] {
  const mnemonics = uniqueNames(items.map(({ mnemonic }) => legalMnemonic(mnemonic)));
  const legal = items.map((item, position): HeaderItem => {
    const written = {
      mnemonic: mnemonics[position],
      unit: legalUnit(item.unit),
      value: printable(item.value),
      // The last colon of a line starts its description.
      description: printable(item.description).replaceAll(':', ';'),
    };
    for (const part of ['mnemonic', 'unit', 'value', 'description'] as const) {
      if (written[part] === item[part].trim()) continue;
      changes.push({
        what: `the ${part} of ${written.mnemonic}`,
        original: item[part],
        written: written[part],
      });
    }
    return written;
  });
  const widest = (part: keyof HeaderItem): number =>
    legal.reduce((width, item) => Math.max(width, Math.min(40, item[part].length)), 0);
  const [mnemonicWidth, unitWidth, valueWidth] = [widest('mnemonic'), widest('unit'), widest('value')];
  return legal.map(({ mnemonic, unit, value, description }) =>
    `${mnemonic.padEnd(mnemonicWidth)}.${unit.padEnd(unitWidth)}  ${value.padEnd(valueWidth)} : ${description}`.trimEnd(),
  );
}

/** Free text, which must not start a section or a comment. */
export function otherLines(other: string, changes: TextChange[]): string[] {
  const lines = other.split(/\r\n?|\n/).map((line) => line.replaceAll('\t', ' ').trim());
  return lines.flatMap((original, position) => {
    const written = printable(original).replace(/^[~#]/, '> $&');
    if (written !== original)
      changes.push({ what: `line ${position + 1} of the remarks`, original, written });
    return written ? [written] : [];
  });
}

export function legalMnemonic(mnemonic: string): string {
  return printable(mnemonic).replace(/[ .:]+|^[~#]/g, '_') || 'UNNAMED';
}

function legalUnit(unit: string): string {
  const spelled = unit.normalize('NFC').replace(/[Ωµμ·°]/g, (sign) => SIGNS[sign]);
  return printable(spelled).replace(/[ :]+/g, '_');
}
