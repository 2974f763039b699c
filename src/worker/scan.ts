import type { Groups, Matcher } from '../engines/engine';
import { firstIndex, shift, type Span } from '../url/span';
import { IntList } from './int-list';
import type { Pace, Task } from './pace';
import type { Step } from './protocol';
import type { TextCopy } from './text-copy';
import type { SearchWindow } from './windows';

/** With this many matches found, looking at the clock after each would cost as much as finding it. */
const manyMatches = 4096;
const stride = 16;

/** A search that can be paused: the matches of one matcher, from a place where the text may be cut. */
export class Scan {
  /** Every match that starts before this position is known. */
  reached: number;
  milliseconds = 0;
  private readonly starts = new IntList();
  private readonly ends = new IntList();
  private current: { window: SearchWindow; matches: Iterator<Span, void> } | null = null;

  constructor(
    private readonly text: TextCopy,
    private readonly matcher: Matcher | null,
    private readonly pace: Pace,
    private readonly step: Step | null,
    private readonly from = 0,
  ) {
    this.reached = matcher ? from : text.length + 1;
  }

  get count(): number {
    return this.starts.length;
  }

  get isWhole(): boolean {
    return this.reached > this.text.length;
  }

  /** Whole, or stopped for good. */
  get isOver(): boolean {
    return this.isWhole || (this.step !== null && !this.pace.allows(this.step, this.count));
  }

  at(index: number): Span {
    return { start: this.starts.at(index), end: this.ends.at(index) };
  }

  *all(): Generator<Span, void> {
    for (let index = 0; index < this.count; index++) yield this.at(index);
  }

  /** The index of the first match that ends at or after `position`. */
  firstEndingFrom(position: number): number {
    return firstIndex(this.count, (index) => this.ends.at(index) >= position);
  }

  /** The index of the first match that starts after `position`. */
  firstStartingAfter(position: number): number {
    return firstIndex(this.count, (index) => this.starts.at(index) > position);
  }

  groupsOf({ start, end }: Span): Groups {
    if (!this.matcher?.groupNames.length) return [];
    const window = this.text.windows.at(start, this.matcher.barriers);
    const groups = this.matcher.groupsOf(window, shift({ start, end }, -window.offset));
    return groups.map((group) => group && shift(group, window.offset));
  }

  /** Searches on until every match that starts at or before `position` is known. */
  *through(position: number): Task {
    while (this.matcher && this.reached <= position && !this.isOver) {
      const began = performance.now();
      do this.advance(this.matcher, position);
      while (this.reached <= position && !this.isOver && !this.pace.isSliceOver);
      this.milliseconds += performance.now() - began;
      this.pace.rest();
      if (this.pace.isSliceOver) yield;
    }
  }

  private advance(matcher: Matcher, position: number) {
    if (!this.current) {
      const window = this.text.windows.at(this.reached, matcher.barriers);
      this.current = { window, matches: matcher.search(window, this.reached - window.offset) };
    }
    const { window, matches } = this.current;
    const { step, pace, count } = this;
    const most = count < manyMatches || (step && pace.isWary(step)) ? 1 : stride;
    const take = () => {
      do {
        const { done, value } = matches.next();
        if (done || value.start + window.offset >= window.end) {
          this.reached = window.end;
          this.current = null;
          return;
        }
        this.reached = value.start + window.offset;
        this.starts.push(this.reached);
        this.ends.push(value.end + window.offset);
      } while (this.count < count + most && this.reached <= position);
    };
    // A search that starts mid-text cannot vouch for any match before it.
    if (step) pace.attempt(step, () => (this.from ? 0 : this.count), take);
    else take();
  }
}
