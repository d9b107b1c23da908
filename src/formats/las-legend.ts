import type { HeaderItem } from '../wells/well.ts';
import type { OutputCurve } from './write/output-curves.ts';

/** LAS has no place for the meaning of codes, so each gets a line of ~Parameter. */
export function legendItems({ mnemonic, texts = [], legend = [] }: OutputCurve): HeaderItem[] {
  const item = (code: number, value: string, description: string): HeaderItem => ({
    mnemonic: `${mnemonic}_${code}`,
    unit: '',
    value,
    description,
  });
  return [
    ...texts.map((text, code) => item(code, text, `Text of ${mnemonic} code ${code}`)),
    ...legend.map(({ code, name, colour }) =>
      item(code, name, `Legend of ${mnemonic} code ${code}, colour ${colour}`),
    ),
  ];
}
