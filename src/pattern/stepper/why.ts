import type { Span } from '../../url/span';
import { list } from '../explain/words';
import { walk, type Character, type Item, type Lookaround, type Node, type Tree } from '../tree';
import type { Attempt } from './attempt';
import type { StepEvent } from './events';
import { expectedBy, theEnd, type Expecting } from './expected';
import { Machine } from './machine';
import { buildProgram } from './program';
import { characterAt, quote, quoteSpan } from './quote';

export type Why =
  /** `reached` and `refused` are in the text, the latter empty at its end. `token` is in the pattern. */
  | { status: 'refused'; sentence: string; reached: Span; refused: Span; token: Span }
  | { status: 'matches' }
  | { status: 'undecided'; sentence: string };

/** How far one try got, and every token that refused to go on from there, in the order they were tried. */
interface Furthest {
  reached: Span;
  /** With the far end of what each one saw, which only for a lookaround is not where it stood. */
  refusers: Map<Span, number>;
  /** How far into the pattern the refusers lie. */
  depth: number;
}

/** A node that refused, among the items of its sequence. */
interface Refuser {
  node: Node;
  siblings: Item[];
}

const budget = 1_000_000;
const refusals = new Set<StepEvent>([
  'refuse',
  'refuse-place',
  'refuse-recall',
  'refuse-look',
  'refuse-leftover',
]);

/** Says how far a pattern got into a text that it does not match, and what stopped it there. */
export function whyNoMatch(tree: Tree, source: string, attempt: Attempt): Why {
  const built = buildProgram(tree, attempt.task);
  if (!built.ok) return { status: 'undecided', sentence: built.reason };
  let furthest: Furthest | undefined;
  let current: Furthest | undefined;
  /** The negative lookahead that saw furthest, with how far that was. */
  let forbidding: (Furthest & { seenTo: number }) | undefined;
  let looks = 0;
  const { status } = new Machine(built.program, attempt, {
    budget,
    skipDeadEnds: true,
    onStep(event, token, start, from, end) {
      // A lookaround takes no text, so it refuses as a whole and what happens inside it is no progress.
      if (event === 'open-look') looks++;
      if (event === 'pass-look' || event === 'refuse-look') looks--;
      if (looks > 0 || !refusals.has(event)) return;
      if (event === 'refuse-look' && from > Math.max(end, forbidding?.seenTo ?? 0)) {
        forbidding = {
          reached: { start, end },
          refusers: new Map([[token, from]]),
          depth: token.start,
          seenTo: from,
        };
      }
      if (current?.reached.start !== start || end > current.reached.end) {
        current = { reached: { start, end }, refusers: new Map(), depth: 0 };
      }
      if (end < current.reached.end) return;
      current.refusers.set(token, from);
      current.depth = Math.max(current.depth, token.start);
      if (!furthest || isFurther(current, furthest)) furthest = current;
    },
  }).run();
  if (status === 'matched') return { status: 'matches' };
  if (status === 'failed' && furthest) {
    // Another way may take a little more of what a lookahead forbids, but the lookahead is the reason.
    const isForbidden =
      forbidding?.reached.start === furthest.reached.start && forbidding.seenTo > furthest.reached.end;
    return explain(isForbidden && forbidding ? forbidding : furthest, tree, source, attempt);
  }
  const sentence = furthest
    ? 'The pattern has too many ways to try this text to say where it fails.'
    : 'The pattern could not be followed on this text.';
  return { status: 'undecided', sentence };
}

/** Between tries that took as much text, the one that got past more of the pattern, such as a leading `\b`. */
function isFurther(one: Furthest, other: Furthest): boolean {
  const lengthOf = ({ reached }: Furthest) => reached.end - reached.start;
  return (lengthOf(one) - lengthOf(other) || one.depth - other.depth) > 0;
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
  const wishes = nodes.map((refuser) => wishOf(refuser, source, next));
  const phrases = wishes.flatMap((wish) => wish.phrases);
  // The one refuser that is no node is the end of the pattern, with text left over.
  if (refusers.size > nodes.length) phrases.push(theEnd);
  const [last] = wishes.toSorted((a, b) => b.token.start - a.token.start);
  const token = last?.token ?? { start: source.length, end: source.length };
  const expected = list([...new Set(phrases)], 'or');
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

function nodesAmong(refusers: Map<Span, number>, { root }: Tree): Refuser[] {
  const found = new Map<Span, Refuser>();
  walk(root, (node, parent) => {
    if (refusers.has(node))
      found.set(node, { node, siblings: parent?.type === 'sequence' ? parent.items : [node as Item] });
  });
  return [...refusers.keys()].flatMap((token) => found.get(token) ?? []);
}

/** A literal speaks for its whole run: “http” says more than “h”. */
function wishOf(
  { node, siblings }: Refuser,
  source: string,
  next: string,
): { phrases: string[]; token: Span } {
  const token = { start: node.start, end: node.end };
  if (node.type !== 'character') return { token, phrases: expectedBy(node as Expecting, source, next) };
  const index = siblings.indexOf(node);
  let [first, end] = [index, index];
  while (siblings[first - 1]?.type === 'character') first--;
  while (siblings[end]?.type === 'character') end++;
  const run = siblings.slice(first, end) as Character[];
  const spelt = (from: number) =>
    quote(
      run
        .slice(from)
        .map(({ codePoint }) => String.fromCodePoint(codePoint))
        .join(''),
    );
  const phrase = first < index ? `${spelt(index - first)} to finish ${spelt(0)}` : spelt(0);
  return { token: { start: node.start, end: run.at(-1)?.end ?? node.end }, phrases: [phrase] };
}

function explainLook(node: Lookaround, at: number, seenTo: number, source: string, text: string) {
  const name = `The look${node.direction} ${quoteSpan(source, node)}`;
  const side = node.direction === 'ahead' ? 'after' : 'before';
  const seen = { start: Math.min(at, seenTo), end: Math.max(at, seenTo) };
  if (seen.start < seen.end)
    return { refused: seen, sentence: `${name} forbids ${quoteSpan(text, seen)} here.` };
  const refused = characterAt(text, at);
  const place = at < text.length ? 'this point' : 'the end of the text';
  const verdict = node.negated ? 'finds what it forbids' : 'finds no match';
  return { refused, sentence: `${name} ${verdict} ${side} ${place}.` };
}
