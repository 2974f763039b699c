import type { Pattern, PatternProblem } from '../pattern/pattern';
import type { Span } from '../url/span';

/** Group 1 first; null for a group that took no part. */
export type Groups = (Span | null)[];

/** A text to search. It is an object so that an adapter can keep its own form of it from call to call. */
export interface Subject {
  readonly text: string;
}

/** A compiled pattern. Every position, in and out, is a UTF-16 position. */
export interface Matcher {
  groupNames: (string | null)[];
  /** True where no part of the pattern can take a line feed, so that lines can be searched apart. */
  staysOnLine: boolean;
  /** Every match from `from` on, as the language's find-all gives them. */
  search(subject: Subject, from: number): Iterator<Span, void>;
  /** The groups of a match that `search` gave. */
  groupsOf(subject: Subject, match: Span): Groups;
  /** For each text in turn, whether the pattern matches the whole of it. */
  acceptEach(texts: string[]): Iterator<boolean, void>;
  /** The groups of a text that the pattern accepts. */
  groupsOfWhole(text: string): Groups;
}

export type Compiled = { ok: true; matcher: Matcher } | { ok: false; error: PatternProblem };

export interface Engine {
  compile(pattern: Pattern): Compiled;
}
