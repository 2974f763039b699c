import type { Item, Sequence } from './tree';

/** Endings that are seldom anything else after a dot. */
const ending = /^(?:com|org|net|edu|gov|info|io|dev|app|co|uk|de|fr|jp|ru|cn|eu|ly|tv|E)R*$/;

/**
 * One letter for an item: a host's own character in lower case, `.` for a bare dot, `,` for an escaped one,
 * `E` for a choice of endings, `R` for another group or a repeat, and a space for the rest.
 */
function letterOf(item: Item): string {
  if (item.type === 'dot') return '.';
  if (item.type === 'quantifier') return item.max > 1 || item.body.type === 'group' ? 'R' : ' ';
  if (item.type === 'group') {
    const isEnding = ({ items }: Sequence) =>
      items.every(({ type }) => type === 'character') && ending.test(items.map(letterOf).join(''));
    return item.branches.every(isEnding) ? 'E' : 'R';
  }
  if (item.type !== 'character') return ' ';
  const character = String.fromCodePoint(item.codePoint);
  return character === '.' ? ',' : /[a-z\d:/-]/i.test(character) ? character.toLowerCase() : ' ';
}

function isHost(labels: string[], followsScheme: boolean): boolean {
  const [first = '', last = ''] = [labels[0], labels.at(-1)];
  if (/^R*www$/.test(first)) return true;
  if (labels.includes('')) return false;
  if (labels.length === 4 && labels.every((label) => /^\d{1,3}$/.test(label))) return true;
  return followsScheme || (ending.test(last) && !/^[a-z]$/.test(labels.at(-2) ?? ''));
}

/** The bare dots of each stretch of a sequence that reads as a host name. */
export function hostDots({ items }: Sequence): Item[][] {
  if (!items.some(({ type }) => type === 'dot')) return [];
  const letters = items.map(letterOf).join('');
  return [...letters.matchAll(/[^ :/]+/g)]
    .filter(({ 0: name, index }) => isHost(name.split(/[.,]/), letters.endsWith('://', index)))
    .map(({ 0: name, index }) =>
      items.slice(index, index + name.length).filter(({ type }) => type === 'dot'),
    );
}
