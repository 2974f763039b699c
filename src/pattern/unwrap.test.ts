import { expect, it } from 'vitest';
import { unwrap } from './unwrap';

const { raw } = String;

it.each([
  [raw`/a\/b[/]\\/gi`, raw`a/b[/]\\`, 'i'],
  [raw`/[\/]/v`, raw`[\/]`, 'v'],
  [' /a/;\n', 'a', ''],
  [raw`r'\d\\'`, raw`\d\\`, null],
  [raw`r"""a"b"""`, 'a"b', null],
  [raw`"\\d\"\n"`, raw`\d"\n`, null],
  [raw`new RegExp('\\d', 'gm')`, raw`\d`, 'm'],
  ['new RegExp(`\\\\d`)', raw`\d`, null],
  ['new RegExp(String.raw`\\\\d`)', raw`\\d`, null],
  ['regexp.MustCompile(`\\\\d`)', raw`\\d`, null],
  [raw`re.compile(r'\d', re.I | re.DOTALL)`, raw`\d`, 'is'],
])('unwraps %s', (pasted, source, flags) => {
  expect(unwrap(pasted)).toMatchObject({ source, flags });
});

it.each(['a+', '//', '/usr/bin', '/a/b/', `"a"|"b"`, `'a', 'b'`, `""`, `"a'`])('leaves %s', (pasted) => {
  expect(unwrap(pasted)).toBeNull();
});
