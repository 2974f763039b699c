import { RegExpValidator } from '@eslint-community/regexpp';
import type { Pattern } from '../../pattern/pattern';
import type { Matcher } from '../engine';

const lineFeed = 10;

/** Runs regexpp over a pattern. Throws its error, which has an index, where the pattern is invalid. */
export function walk({ source, flags }: Pattern, listeners: RegExpValidator.Options): void {
  const mode = { unicode: flags.includes('u'), unicodeSets: flags.includes('v') };
  new RegExpValidator(listeners).validatePattern(source, 0, source.length, mode);
}

/** What `RegExp` does not tell about a valid pattern: its groups, and whether it can cross a line. */
export function inspect(pattern: Pattern): Pick<Matcher, 'groupNames' | 'staysOnLine'> {
  const { source, flags } = pattern;
  let groupNames: Matcher['groupNames'] = [];
  let crossesLines = false;
  let dotAll = flags.includes('s');
  let classDepth = 0;
  const checked = new Set<string>();
  const checkSet = (start: number, end: number) => {
    const set = source.slice(start, end);
    if (classDepth > 0 || crossesLines || checked.has(set)) return;
    checked.add(set);
    crossesLines = new RegExp(set, flags).test('\n');
  };
  try {
    walk(pattern, {
      // A pattern with named groups is read twice.
      onPatternEnter: () => (groupNames = []),
      onCapturingGroupEnter: (_, name) => groupNames.push(name),
      onAddModifiers: (_start, _end, added) => (dotAll ||= added.dotAll),
      onAnyCharacterSet: () => (crossesLines ||= dotAll),
      onCharacter: (_start, _end, value) => (crossesLines ||= classDepth === 0 && value === lineFeed),
      onEscapeCharacterSet: checkSet,
      onUnicodePropertyCharacterSet: checkSet,
      onClassStringDisjunctionEnter: () => (crossesLines = true),
      onCharacterClassEnter: () => classDepth++,
      onCharacterClassLeave: (start, end) => {
        classDepth--;
        checkSet(start, end);
      },
    });
  } catch {
    // Nested too deeply for regexpp, or newer than it. The engine can still count the groups.
    const groupCount = (new RegExp(`|${source}`, flags).exec('')?.length ?? 1) - 1;
    return { groupNames: Array.from({ length: groupCount }, () => null), staysOnLine: false };
  }
  // A sticky match depends on every match before it.
  return { groupNames, staysOnLine: !crossesLines && !flags.includes('y') };
}
