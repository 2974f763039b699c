import type * as Tree from '../tree';
import type { Reader } from './reader';

type Head<Node> = Omit<Node, 'start' | 'end' | 'opener' | 'branches'>;

/** What an opener says about the brackets that it opens. */
export type Opener = Head<Tree.Group> | Head<Tree.Lookaround> | Head<Tree.Conditional>;

/**
 * Where Python's and Go's syntax part ways. Each function reads its own kind of token if one comes next,
 * and otherwise returns null and leaves the reader where it was.
 */
export interface Dialect {
  engine: 'python' | 'go';
  /** A counted quantifier. Its groups are the minimum, the comma and the maximum. */
  counted: RegExp;
  /** `(?i)` or `(?i:`. Its groups are the letters turned on, those turned off, and the last character. */
  flagChange: RegExp;
  /** An anchor at the end of the text. */
  textEnd: RegExp;
  changeFlags(flags: string, change: Tree.FlagChange): string;
  /** The mode of a quantifier whose bounds were just read. */
  mode(reader: Reader): Tree.Quantifier['mode'];
  /** An opener that only this dialect has. */
  opener(reader: Reader): Opener | null;
  /** Syntax of its own outside a class. A comment gives no items, and quoted text gives several. */
  items(reader: Reader): Tree.Item[] | null;
  /** A set of its own inside a class. */
  set(reader: Reader): Tree.Property | Tree.PosixClass | null;
  /** An escape of its own for one character. */
  literal(reader: Reader): Tree.Literal | null;
}

export function groupOpener(kind: Tree.Group['kind'], name: string | null = null): Head<Tree.Group> {
  return { type: 'group', kind, name, number: null, change: null };
}
