import { childrenOf, type Node } from '../../pattern/tree';
import { isCounted } from './overestimate';

/** At most how many ways the counts offer to match one text. `(\w{1,10}){1,10}` has no loop, but billions of ways. */
export function waysOf(node: Node, isInCount = false): number {
  if (node.type === 'quantifier') {
    const body = waysOf(node.body, isInCount || isCounted(node));
    if (node.max === Infinity) return body ** Math.max(1, node.min);
    if (!isInCount && !isCounted(node)) return body;
    return (node.max - node.min + 1) * body ** node.max;
  }
  if (node.type === 'sequence')
    return node.items.reduce((product, item) => product * waysOf(item, isInCount), 1);
  if (!('branches' in node)) return 1;
  const each = node.branches.map((branch) => waysOf(branch, isInCount));
  return each.reduce((all, ways) => (isInCount ? all + ways : Math.max(all, ways)));
}

/** The largest count, multiplied by those around it. */
export function reachOf(node: Node): number {
  const inner = childrenOf(node).reduce((most, child) => Math.max(most, reachOf(child)), 1);
  return node.type === 'quantifier'
    ? inner * Math.max(1, node.max === Infinity ? node.min : node.max)
    : inner;
}
