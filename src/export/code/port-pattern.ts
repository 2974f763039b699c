import { captureName, tokenize } from '../../engines/go/tokens';
import { parsePattern } from '../../pattern/parse';
import type { EngineId, Pattern, PatternRole } from '../../pattern/pattern';
import { respell } from '../../pattern/respell/respell';
import { nodesOf, type Node, type Tree } from '../../pattern/tree';
import { caveatsOf, countsCharacters } from './caveats';

export interface Ported extends Pattern {
  /** Whether it can only ever match a whole string. */
  isAnchored: boolean;
  groupNames: (string | null)[];
  caveats: string[];
}

function treeOf(engine: EngineId, pattern: Pattern): Tree | null {
  const parsed = parsePattern(engine, pattern);
  return parsed.ok ? parsed.tree : null;
}

/** A valid pattern of `from` as `to` should be given it, or null where `to` cannot express it. */
export function portPattern(typed: Pattern, role: PatternRole, from: EngineId, to: EngineId): Ported | null {
  const home = treeOf(from, typed);
  const spelt = from === to ? typed : home && translate(typed, home, to);
  if (!spelt) return null;
  const pattern = {
    source: to === 'go' ? forOlderGo(spelt.source) : to === 'python' ? forOlderPython(spelt) : spelt.source,
    flags: [...new Set(spelt.flags.replace(/[gd]/g, ''))].join(''),
  };
  const tree = treeOf(to, pattern);
  return {
    ...pattern,
    isAnchored: tree !== null && isAnchored(tree),
    groupNames: tree?.groups.map(({ name }) => name) ?? [],
    caveats: [
      ...(home && tree && from !== to ? caveatsOf(home, tree, role) : []),
      ...(tree ? versionsNeeded(tree) : []),
    ],
  };
}

/** Respells, and adds the flag that brings the other engine's reading closest to the page's. */
function translate(typed: Pattern, home: Tree, to: EngineId): Pattern | null {
  const respelling = respell(typed, home.engine, to);
  if (respelling.status === 'unsayable') return null;
  const spelt = respelling.pattern;
  const flagged = (letter: string) => ({ ...spelt, flags: spelt.flags + letter });
  if (to === 'python' && wantsAscii(home)) return flagged('a');
  const wantsUnicode = to === 'javascript' && !spelt.flags.includes('u') && countsCharacters(home);
  return wantsUnicode && treeOf(to, flagged('u')) ? flagged('u') : spelt;
}

/** Python's ASCII flag is all or nothing: it also narrows `\s`, and the letters whose case is ignored. */
function wantsAscii({ root }: Tree): boolean {
  const nodes = nodesOf(root);
  const has = (alphabet: string) => nodes.some((node) => 'alphabet' in node && node.alphabet === alphabet);
  const foldsBeyond = (node: Node) =>
    node.type === 'character' && node.fold !== 'none' && node.codePoint > 0x7f;
  return has('ascii') && !has('unicode') && !nodes.some(foldsBeyond);
}

/** Go before 1.22 knows only `(?P<name>`. An open `\Q` is closed, so that more can follow the pattern. */
function forOlderGo(source: string): string {
  const spelt = tokenize(source).map((token) => {
    const name = captureName(token);
    if (name) return `(?P<${name}>`;
    return token.text.startsWith('\\Q') && !token.text.endsWith('\\E') ? `${token.text}\\E` : token.text;
  });
  return spelt.join('');
}

/** Python before 3.14 knows only `\Z`. */
function forOlderPython({ source }: Pattern): string {
  return source.replace(/\\./gs, (escape) => (escape === '\\z' ? '\\Z' : escape));
}

function isAnchored({ root }: Tree): boolean {
  const is = (node: Node | undefined, kind: string) => node?.type === 'anchor' && node.kind === kind;
  return root.branches.every(({ items }) => is(items[0], 'text-start') && is(items.at(-1), 'text-end'));
}

function versionsNeeded({ engine, root, groups }: Tree): string[] {
  const nodes = nodesOf(root);
  const names = groups.flatMap(({ name }) => name ?? []);
  const isScript = (name: string) => treeOf('javascript', { source: `\\p{sc=${name}}`, flags: 'u' }) !== null;
  const isNewToGo = (node: Node) =>
    node.type === 'property' && !/^(?!Cn)(Any|[A-Z][a-z]?)$/.test(node.name) && !isScript(node.name);
  const isNewToPython = (node: Node) =>
    (node.type === 'group' && node.kind === 'atomic') ||
    (node.type === 'quantifier' && node.mode === 'possessive');
  if (engine === 'go') return nodes.some(isNewToGo) ? ['A name in \\p{…} needs Go 1.25 or later.'] : [];
  if (engine === 'python') return nodes.some(isNewToPython) ? ['It needs Python 3.11 or later.'] : [];
  return new Set(names).size < names.length || nodes.some((node) => node.type === 'group' && node.change)
    ? ['It needs ES2025, as in Node 23 or later.']
    : [];
}
