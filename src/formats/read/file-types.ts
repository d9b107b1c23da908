const START = 512;

/** Each byte as one character, which is enough to recognise a format. */
function asCharacters(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}

const FOREIGN: [RegExp, string][] = [
  [/^LASF/, 'the file is a LiDAR point cloud, not a well log'],
  [/^[^]{0,16}V1\.\d\dRECORD/, 'the file is DLIS, which is not read; export it as LAS'],
  [/^%PDF/, 'the file is a PDF document, not a well log'],
  [
    /^\xd0\xcf.\xe0/,
    'the file is an old (.xls) or password-protected Office document; save it as .xlsx or CSV',
  ],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*[^ -~]|MM[^ -~]\*)/, 'the file is an image, not a well log'],
  [
    /^(7z\xbc\xaf|Rar!|BZh\d1AY|\xfd7zXZ|[^]{257}ustar)/,
    'the file is an archive other than .zip or .gz; unpack it first',
  ],
  [/^PAR1/, 'the file is Parquet, which is not read; save it as CSV'],
  [/^SQLite format/, 'the file is a database; export its tables as CSV'],
];

export function packingOf(head: Uint8Array): 'gzip' | 'zip' | undefined {
  if (head[0] === 0x1f && head[1] === 0x8b) return 'gzip';
  return head[0] === 0x50 && head[1] === 0x4b && (head[2] === 3 || head[2] === 5) ? 'zip' : undefined;
}

/** LIS opens with a reel, tape or file header record, perhaps behind a 12-byte tape mark. */
function isLis(head: Uint8Array): boolean {
  return [0, 12].some((at) => head[at] === 0 && head[at + 1] >= 62 && [128, 130, 132].includes(head[at + 4]));
}

/** Why a file of a known format that is not ours cannot be read. */
export function foreignFormat(head: Uint8Array, name: string): string | undefined {
  const start = asCharacters(head.subarray(0, START));
  if (isLis(head) || (/\.(lis|lti)$/i.test(name) && isBinary(head)))
    return 'the file is LIS, which is not read; export it as LAS';
  return FOREIGN.find(([pattern]) => pattern.test(start))?.[1];
}

export function isBinary(head: Uint8Array): boolean {
  const start = head.subarray(0, START);
  const end = start.findLastIndex((byte) => byte !== 0 && byte !== 26) + 1;
  return start.subarray(0, end).filter((byte) => byte < 9 || (byte > 13 && byte < 26)).length >= end / 50;
}

/** By content, since extensions mislead. */
export function textFormatOf(head: Uint8Array): 'las' | 'xml' | 'json' | 'table' {
  const text = new TextDecoder().decode(head);
  if (/^[ \t]*~ ?[vwcpa]/im.test(text)) return 'las';
  if (/^\s*<[?!a-z]/i.test(text)) return 'xml';
  return /^\s*(\[\s*)?\{/.test(text) ? 'json' : 'table';
}

/** What operating systems and Office leave in folders and archives. */
export function isClutter(path: string): boolean {
  return /(^|[/\\])(\.[^./\\]|__MACOSX|~\$|(thumbs\.db|desktop\.ini)$)/i.test(path);
}
