import type { Dialect } from './dialect';
import type { Group, Trivia } from '../tree';
import type { Place } from './meaning';
import { invalid } from './refusal';

/** A position in a Python or Go pattern, and what has been learnt on the way there. */
export class Reader {
  at = 0;
  readonly groups: Group[] = [];
  readonly numberByName = new Map<string, number>();
  readonly trivia: Trivia[] = [];

  constructor(
    readonly dialect: Dialect,
    readonly source: string,
    /** The flags in force at this position. */
    public flags: string,
  ) {}

  get done(): boolean {
    return this.at >= this.source.length;
  }

  sees(text: string): boolean {
    return this.source.startsWith(text, this.at);
  }

  /** Steps over `text` if it comes next. */
  eat(text: string): boolean {
    const found = this.sees(text);
    if (found) this.at += text.length;
    return found;
  }

  /** Steps over a match of a sticky expression if one comes next. */
  match(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.at;
    const found = token.exec(this.source);
    if (found) this.at = token.lastIndex;
    return found;
  }

  codePoint(): number {
    const codePoint = this.source.codePointAt(this.at) ?? invalid();
    this.at += codePoint > 0xffff ? 2 : 1;
    return codePoint;
  }

  /** Steps over a token that belongs to no node, and notes it. */
  skip(kind: Trivia['kind'], token: RegExp): boolean {
    const start = this.at;
    if (this.match(token)) this.trivia.push({ kind, start, end: this.at });
    return this.at > start;
  }

  /** The place of what was read since `start`. */
  since(start: number): Place {
    return { start, end: this.at, flags: this.flags, engine: this.dialect.engine };
  }
}
