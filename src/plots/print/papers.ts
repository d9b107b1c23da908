/** Upright, in millimetres. */
export const PAPERS = {
  A4: { width: 210, height: 297 },
  A3: { width: 297, height: 420 },
  Letter: { width: 215.9, height: 279.4 },
  Tabloid: { width: 279.4, height: 431.8 },
};

export type PaperName = keyof typeof PAPERS;

export const PAPER_SCALES = [200, 500, 1000] as const;
export type PaperScale = (typeof PAPER_SCALES)[number];
