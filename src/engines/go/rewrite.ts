import { captureName, type Token } from './tokens';
import { portPropertyName } from './unicode-names';

/** A token spelt so that the port reads it as Go reads the original. */
export function spellForPort(token: Token): string {
  const { kind, text, start } = token;
  // Go lets groups share a name.
  if (captureName(token)) return `(?P<at${start}>`;
  // The port takes the `[:]` of `[[:]` for a POSIX class.
  if (kind === 'member' && text.startsWith('[') && !text.endsWith(':]')) return `\\${text}`;
  if (kind !== 'property') return text;
  const [, negation = '', name = text.slice(2)] = /^..\{(\^?)(.*)\}$/s.exec(text) ?? [];
  return `${text.slice(0, 2)}{${negation}${portPropertyName(name) ?? 'refused'}}`;
}
