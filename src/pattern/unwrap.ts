/** The pattern inside a piece of source code. `flags` is null where the wrapping says nothing of flags. */
export interface Unwrapped {
  wrapping: string;
  source: string;
  flags: string | null;
}

const call = /^(?:new RegExp|RegExp|re\.compile|regexp\.(?:Must)?Compile)\((.*)\)$/s;
const regexLiteral = /^\/((?:\\.|\[(?:\\.|[^\]\\])*\]|[^\\/[\n])+)\/([dgimsuvy]*)$/;
const stringLiteral = /^(r|rb|br|String\.raw)?('''|"""|['"`])((?:\\.|(?!\2)[^\\])+)\2(?:\s*,(.*))?$/is;
const pythonFlag = /\bre\.(?:([IMSXA])\b|(IGNORECASE|MULTILINE|DOTALL|VERBOSE|ASCII))/g;
const pythonLetters: Record<string, string> = { DOTALL: 'S', VERBOSE: 'X' };

/** Recognises `/…/gi`, `r'…'`, quoted strings, and the compile calls around them. */
export function unwrap(pasted: string): Unwrapped | null {
  const statement = pasted.trim().replace(/[;,]$/, '');
  const callArguments = call.exec(statement)?.[1]?.trim();
  const code = callArguments ?? statement;

  const [, body, letters] = regexLiteral.exec(code) ?? [];
  if (body) {
    // With the v flag, a / in a class needs its backslash.
    const source = letters?.includes('v') ? body : unescape(body, '/');
    return { wrapping: 'regex literal', source, flags: keptFlags(letters ?? '') };
  }

  const [, prefix, quote, content, rest] = stringLiteral.exec(code) ?? [];
  if (!content || (rest !== undefined && callArguments === undefined)) return null;
  // Backticks are raw in Go, but not in JavaScript.
  const isRaw = prefix !== undefined || (quote === '`' && !/^(?:new )?RegExp/.test(statement));
  return {
    wrapping: isRaw ? 'raw string' : 'quoted string',
    source: isRaw ? content : unescape(content, `\\'"`),
    flags: rest === undefined ? null : flagsInArgument(rest),
  };
}

/** Other escapes stay: a regex reads `\n` or `\u00e9` just as the string did. */
function unescape(text: string, characters: string): string {
  return text.replace(/\\(.)/gs, (escape, character: string) =>
    characters.includes(character) ? character : escape,
  );
}

function flagsInArgument(argument: string): string {
  const quoted = /^\s*['"`](\w*)['"`]\s*$/.exec(argument)?.[1];
  if (quoted !== undefined) return keptFlags(quoted);
  return [...argument.matchAll(pythonFlag)]
    .map(([, letter, name = '']) => (letter ?? pythonLetters[name] ?? name.charAt(0)).toLowerCase())
    .join('');
}

function keptFlags(letters: string): string {
  return letters.replace('g', '');
}
