import { mnemonicKey } from './families.ts';
import { MATRICES, type RockMatrix } from './field-settings.ts';
import type { Curve, Well } from './well.ts';
import { headerItem } from './well-names.ts';

/** Added to a neutron on this matrix, in v/v, to put it on limestone. */
export const NEUTRON_TO_LIMESTONE: Record<RockMatrix, number> = {
  limestone: 0,
  sandstone: -0.04,
  dolomite: 0.06,
};

/** g/cm3. */
export const MATRIX_DENSITY: Record<RockMatrix, number> = {
  limestone: 2.71,
  sandstone: 2.65,
  dolomite: 2.87,
};

const SIGNS: Record<RockMatrix, { mnemonic: RegExp; unit: RegExp; words: RegExp }> = {
  limestone: {
    mnemonic: /_(LIME?|LS)$|^(NPHL|NPLS|NPRL|DLIM|DPLS)$/,
    unit: /^lpu$/i,
    words: /\b(lime|ls\b|calc)/i,
  },
  sandstone: {
    mnemonic: /_(SAND?|SS)$|^([ND]PHS|[ND]PSS|NPRS)$/,
    unit: /^spu$/i,
    words: /\b(sand|ss\b|quartz)/i,
  },
  dolomite: { mnemonic: /_DOLO?$|^[ND]PHD$/, unit: /^dpu$/i, words: /\bdol/i },
};

export function isDensityPorosity(mnemonic: string): boolean {
  return /^(DPH[IZSD]|DPOR|PHID|DLIM|DPLS|DPSS)(_|$)/.test(mnemonicKey(mnemonic));
}

/** The matrix that a porosity curve names for itself. */
export function ownMatrix({ mnemonic, unit, description }: Curve): RockMatrix | undefined {
  return (
    MATRICES.find(
      (matrix) => SIGNS[matrix].mnemonic.test(mnemonicKey(mnemonic)) || SIGNS[matrix].unit.test(unit),
    ) ?? MATRICES.find((matrix) => SIGNS[matrix].words.test(description))
  );
}

export function headerMatrix(well: Well): RockMatrix | undefined {
  const stated = headerItem(well, 'MATR', 'NMAT', 'MATRIX')?.value ?? '';
  return MATRICES.find((matrix) => SIGNS[matrix].words.test(stated));
}

/** The matrix density that the header states, in g/cm3. */
export function headerMatrixDensity(well: Well): number | undefined {
  const stated = Number(headerItem(well, 'MDEN', 'RHOMA', 'DMAT')?.value);
  return [stated, stated / 1000].find((density) => density >= 2 && density <= 3.2);
}
