import { CharSet } from 'refa';
import { among, testFor, type CharacterTest } from '../pattern/stepper/characters';
import { walk, type Consumer, type Node, type Tree } from '../pattern/tree';

const [lastUnit, lastCased, lastCodePoint] = [0xffff, 0x1ffff, 0x10ffff];

/** The characters that examples are made of, where there is a choice. */
const preferred = [
  ...'axbcdefghijklmnopqrstuvwyz1234567890AXBCDEFGHIJKLMNOPQRSTUVWYZ!-_./:~@,;=?&#%+*$^|()[]{}<>\'"`\\ é中😀\n\t',
].map((character) => character.codePointAt(0) ?? 0);

/** All of Unicode, cut down to one letter for each set of characters that some patterns cannot tell apart. */
export interface Alphabet {
  /** Code points, the most readable first. */
  letters: number[];
  /** The positions in `letters` of those that a token takes. */
  takenBy: (node: Consumer) => number[];
}

export const isConsumer = (node: Node): node is Consumer =>
  ['character', 'named-character', 'dot', 'shorthand', 'property', 'class'].includes(node.type);

/** Throws `Unsupported` for a token whose characters are not known. */
export function alphabetOf(trees: Tree[]): Alphabet {
  const sets = new Map<Consumer, CharSet>();
  // Boundaries and anchors tell these apart.
  const distinct = new Set([wordCharacters, lineFeed]);
  for (const tree of trees) {
    const known = new Map<string, CharSet>();
    walk(tree.root, (node) => {
      if (!isConsumer(node)) return true;
      const key = JSON.stringify(node, (name, value: unknown) => (/^(start|end)$/.test(name) ? 0 : value));
      const set = known.get(key) ?? charactersOf(node, tree);
      known.set(key, set);
      sets.set(node, set);
      distinct.add(set);
      return false;
    });
  }
  const last = trees.some(({ unit }) => unit === 'code-point') ? lastCodePoint : lastUnit;
  let parts = [range(0, last)];
  for (const set of distinct) {
    parts = parts.flatMap((part) => [part.intersect(set), part.without(set)]).filter((part) => !part.isEmpty);
  }
  const rank = (code: number) => preferred.indexOf(code) + 1 || preferred.length + 1 + code;
  const letters = parts
    .map((part) => preferred.find((code) => part.has(code)) ?? part.ranges[0]?.min ?? 0)
    .sort((a, b) => rank(a) - rank(b));
  return {
    letters,
    takenBy: (node) => letters.flatMap((code, index) => (sets.get(node)?.has(code) ? index : [])),
  };
}

const range = (min: number, max: number) => CharSet.fromRange(lastCodePoint, { min, max });
const wordCharacters = scan(among('\\w'), 0x7f);
const lineFeed = range(10, 10);

function scan(test: CharacterTest, last: number): CharSet {
  const ranges = [];
  for (let code = 0; code <= last; code++) {
    if (!test(code)) continue;
    const min = code;
    while (code < last && test(code + 1)) code++;
    ranges.push({ min, max: code });
  }
  return CharSet.empty(lastCodePoint).union(ranges);
}

function charactersOf(node: Consumer, tree: Tree): CharSet {
  if (node.type === 'character' && node.fold === 'none') return range(node.codePoint, node.codePoint);
  const test = testFor(node, tree);
  if (tree.unit === 'code-unit') return scan(test, lastUnit);
  if (node.type === 'character') return scan(test, lastCased).union(range(node.codePoint, node.codePoint));
  // Trying a million code points is slow, and most tokens treat all the astral ones alike.
  let tellsAstralApart = false;
  walk(node, (part) => {
    tellsAstralApart ||=
      part.type === 'property' ||
      (part.type === 'shorthand' && part.members.includes('\\p')) ||
      (part.type === 'character' && part.codePoint > lastUnit);
  });
  if (tellsAstralApart) return scan(test, lastCodePoint);
  const basic = scan(test, lastUnit);
  return test(lastCodePoint) ? basic.union(range(lastUnit + 1, lastCodePoint)) : basic;
}
