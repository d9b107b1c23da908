/**
 * A well's name without its spelling: `NO 15/9-F-01 A`, `15_9_f1a` and `15/9-F-1A` have one key. Numbers stay
 * apart, so that `15/9-13` is not `15/91-3`.
 */
export function wellKey(name: string): string {
  const parts =
    name
      .normalize('NFKC')
      .toUpperCase()
      .replace(/^\s*NO[\s_]+(?=\d)/, '')
      .match(/\p{L}+|\d+/gu) ?? [];
  return parts
    .map((part) => part.replace(/^0+(?=\d)/, ''))
    .join(' ')
    .replace(/(?<=\D) | (?=\D)/g, '');
}
