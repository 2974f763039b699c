import { codePointLabel } from '../url/code-point';

/** Characters that leave no mark of their own, or pass for a space. Tab and line feed are not among them. */
export const invisible =
  /[\0-\x08\x0b-\x1f\x7f-\xa0\xad\u061c\u2000-\u200c\u200e\u200f\u2028-\u202f\u205f-\u2069\ufeff]/;

const shortNames: Record<number, string> = {
  0x00: 'NUL',
  0x09: 'TAB',
  0x0a: 'LF',
  0x0d: 'CR',
  0x1b: 'ESC',
  0xa0: 'NBSP',
  0xad: 'SHY',
  0x200b: 'ZWSP',
  0x200c: 'ZWNJ',
  0xfeff: 'BOM',
};

export function invisibleName(code: number): string {
  return shortNames[code] ?? codePointLabel(code);
}
