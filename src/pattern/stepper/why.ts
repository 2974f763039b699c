import type { Span } from '../../url/span';
import { walk, type Item, type Lookaround, type Node, type Tree } from '../tree';
import type { Attempt } from './attempt';
import type { StepEvent } from './events';
import { expectedBy, listOf, theEnd, type Expecting } from './expected';
import { Machine } from './machine';
import { buildProgram } from './program';
import { characterAt, quote, quoteSpan } from './quote';

export type Why =
  /** `reached` and `refused` are in the text, the latter empty at its end. `token` is in the pattern. */
  | { status: 'refused'; sentence: string; reached: Span; refused: Span; token: Span }
  | { status: 'matches' }
  | { status: 'undecided'; sentence: string };

/** The try that took the most text, and every token that refused to go on from there. */
interface Furthest {
  reached: Span;
  /** With the far end of what each one saw, which only for a lookaround is not where it stood. */
  refusers: Map<Span, number>;
}

const budget = 1_000_000;
const mostChoices = 8;
const refusals = new Set<StepEvent>([
  'refuse',
  'refuse-place',
  'refuse-recall',
  'refuse-look',
  'refuse-leftover',
]);

/** Says how far a pattern got into a text that it does not match, and what stopped it there. */
export function whyNoMatch(tree: Tree, source: string, attempt: Attempt): Why {
  const built = buildProgram(tree);
  if (!built.ok) return { status: 'undecided', sentence: built.reason };
  let furthest: Furthest | undefined;
  let looks = 0;
  const { status } = new Machine(built.program, attempt, {
    budget,
    skipDeadEnds: true,
    onStep(event, token, start, from, end) {
      // A lookaround takes no text, so it refuses as a whole and what happens inside it is no progress.
      if (event === 'open-look') looks++;
      if (event === 'pass-look' || event === 'refuse-look') looks--;
      if (looks > 0 || !refusals.has(event)) return;
      if (!furthest || end - start > furthest.reached.end - furthest.reached.start) {
        furthest = { reached: { start, end }, refusers: new Map() };
      }
      if (start === furthest.reached.start && end === furthest.reached.end)
        furthest.refusers.set(token, from);
    },
  }).run();
  if (status === 'matched') return { status: 'matches' };
  if (status === 'failed' && furthest) return explain(furthest, tree, source, attempt);
  const sentence = furthest
    ? 'The pattern has too many ways to try this text to say where it fails.'
    : 'The pattern could not be followed on this text.';
  return { status: 'undecided', sentence };
}

function explain({ reached, refusers }: Furthest, tree: Tree, source: string, attempt: Attempt): Why {
  const { text } = attempt;
  const nodes = nodesAmong(refusers, tree);
  const refused = characterAt(text, reached.end);
  const look = nodes.map(({ node }) => node).findLast((node) => node.type === 'lookaround');
  if (look) {
    const said = explainLook(look, reached.end, refusers.get(look) ?? reached.end, source, text);
    return { status: 'refused', reached, token: { start: look.start, end: look.end }, ...said };
  }

  const next = text.slice(refused.start, refused.end);
  const wishes = nodes.map(({ node, after }) => wishOf(node as Expecting, after, source, next));
  const phrases = wishes.flatMap((wish) => wish.phrases);
  // The one refuser that is no node is the end of the pattern, with text left over.
  if (refusers.size > nodes.length) phrases.push(theEnd);
  const token = wishes.at(-1)?.token ?? { start: source.length, end: source.length };
  const expected = shortList([...new Set(phrases)]);
  return {
    status: 'refused',
    reached,
    refused,
    token,
    sentence: sentenceFor(expected, reached, next, attempt),
  };
}

function sentenceFor(expected: string, reached: Span, next: string, { text, task }: Attempt): string {
  const isEmpty = reached.start === reached.end;
  if (isEmpty && task === 'find') return `Nothing here begins a match: the pattern needs ${expected} first.`;
  if (!next) return `The text ${text ? 'ends too soon' : 'is empty'}: the pattern still needs ${expected}.`;
  if (expected === theEnd)
    return `The pattern needs the text to end here, but ${quote(text.slice(reached.end))} is left over.`;
  return `The pattern stops at ${quote(next)}, where it needs ${expected}.`;
}

function shortList(phrases: string[]): string {
  if (phrases.length <= mostChoices) return listOf(phrases);
  return listOf([
    ...phrases.slice(0, mostChoices - 2),
    `one of ${phrases.length - mostChoices + 2} other things`,
  ]);
}

/** The refusers in source order, each with the items that follow it in its sequence. */
function nodesAmong(refusers: Map<Span, number>, { root }: Tree): { node: Node; after: Item[] }[] {
  const found: { node: Node; after: Item[] }[] = [];
  walk(root, (node, parent) => {
    if (!refusers.has(node)) return;
    const siblings = parent?.type === 'sequence' ? parent.items : [];
    found.push({ node, after: siblings.filter(({ start }) => start >= node.end) });
  });
  return found;
}

/** A literal speaks for the rest of its run: “://” says more than “:”. */
function wishOf(
  node: Expecting,
  after: Item[],
  source: string,
  next: string,
): { phrases: string[]; token: Span } {
  const token = { start: node.start, end: node.end };
  if (node.type !== 'character') return { token, phrases: expectedBy(node, source, next) };
  let run = String.fromCodePoint(node.codePoint);
  for (const item of after) {
    if (item.type !== 'character') break;
    run += String.fromCodePoint(item.codePoint);
    token.end = item.end;
  }
  return { token, phrases: [quote(run)] };
}

function explainLook(node: Lookaround, at: number, seenTo: number, source: string, text: string) {
  const name = `The look${node.direction} ${quoteSpan(source, node)}`;
  const side = node.direction === 'ahead' ? 'follows' : 'comes before';
  const seen = { start: Math.min(at, seenTo), end: Math.max(at, seenTo) };
  if (seen.start < seen.end)
    return { refused: seen, sentence: `${name} forbids ${quoteSpan(text, seen)} here.` };
  const refused = characterAt(text, at);
  const place = at < text.length ? 'this point' : 'the end of the text';
  const verdict = node.negated ? 'forbids what' : 'does not find what it needs in what';
  return { refused, sentence: `${name} ${verdict} ${side} ${place}.` };
}
