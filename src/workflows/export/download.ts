import type { Notice } from '../../base/refusal.ts';

/** What an export hands to the page. */
export interface Download {
  name: string;
  blob: Blob;
  /** What could not be written as it was. */
  notices: Notice[];
}
