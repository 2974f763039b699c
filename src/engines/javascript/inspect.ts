import { RegExpValidator } from '@eslint-community/regexpp';
import type { Pattern } from '../../pattern/pattern';
import { separators, type Matcher } from '../engine';

/** Runs regexpp over a pattern. Throws its error, which has an index, where the pattern is invalid. */
export function walk({ source, flags }: Pattern, listeners: RegExpValidator.Options): void {
  const mode = { unicode: flags.includes('u'), unicodeSets: flags.includes('v') };
  new RegExpValidator(listeners).validatePattern(source, 0, source.length, mode);
}

/** What `RegExp` does not tell about a valid pattern: its groups, and what it can never take. */
export function inspect(pattern: Pattern): Pick<Matcher, 'groupNames' | 'barriers'> {
  const { source, flags } = pattern;
  let groupNames: Matcher['groupNames'] = [];
  // A sticky match depends on every match before it.
  let barriers = flags.includes('y') ? [] : separators;
  const take = (isTaken: (separator: string) => boolean) =>
    (barriers = barriers.filter((each) => !isTaken(each)));
  let dotAll = flags.includes('s');
  let classDepth = 0;
  const checked = new Set<string>();
  const checkSet = (start: number, end: number) => {
    const set = source.slice(start, end);
    if (classDepth > 0 || barriers.length === 0 || checked.has(set)) return;
    checked.add(set);
    const regex = new RegExp(set, flags);
    take((each) => regex.test(each));
  };
  try {
    walk(pattern, {
      // A pattern with named groups is read twice.
      onPatternEnter: () => (groupNames = []),
      onCapturingGroupEnter: (_, name) => groupNames.push(name),
      onAddModifiers: (_start, _end, added) => (dotAll ||= added.dotAll),
      onAnyCharacterSet: () => take((each) => dotAll || each !== '\n'),
      onCharacter: (_start, _end, value) => classDepth === 0 && take((each) => each.charCodeAt(0) === value),
      onEscapeCharacterSet: checkSet,
      onUnicodePropertyCharacterSet: checkSet,
      onClassStringDisjunctionEnter: () => take(() => true),
      onCharacterClassEnter: () => classDepth++,
      onCharacterClassLeave: (start, end) => {
        classDepth--;
        checkSet(start, end);
      },
    });
  } catch {
    // Nested too deeply for regexpp, or newer than it. The engine can still count the groups.
    const groupCount = (new RegExp(`|${source}`, flags).exec('')?.length ?? 1) - 1;
    return { groupNames: Array.from({ length: groupCount }, () => null), barriers: '' };
  }
  return { groupNames, barriers: barriers.join('') };
}
