import type { Subject } from '../engines/engine';
import { findLinks } from '../url/link-finder/link-finder';
import { firstIndex, type Span } from '../url/span';
import { lineEndsIn, type LineEnd } from '../workspace/line-ends';
import type { Edit } from './protocol';

/** Whole lines. An edit replaces a block, so whatever was worked out for one stays true. */
export interface Block {
  readonly text: string;
  start: number;
  links?: Span[];
  lineEnds?: LineEnd[];
}

/** What to hand the engine for the matches that start in `start…end`. `offset` is where `text` begins. */
export interface SearchWindow extends Subject, Span {
  offset: number;
}

/** The worker's copy of the text, cut into blocks so that an edit costs the same at any size. */
export class TextCopy {
  blocks: Block[];
  length: number;
  private whole: SearchWindow | null;
  private lastWindow: SearchWindow | null = null;
  private lastBlock: Block | null = null;

  constructor(
    text: string,
    private readonly blockSize = 32_768,
  ) {
    this.blocks = this.cut(text, 0);
    this.length = text.length;
    this.whole = wholeWindow(text);
  }

  /** Joins only the lines that span pieces, so that the text is never held twice. */
  static of(pieces: string[]): TextCopy {
    const copy = new this('');
    let unfinished = '';
    for (const piece of pieces) {
      const [afterFirst, afterLast] = [piece.indexOf('\n') + 1, piece.lastIndexOf('\n') + 1];
      if (afterFirst > 0) {
        copy.append(unfinished + piece.slice(0, afterFirst));
        copy.append(piece.slice(afterFirst, afterLast));
        unfinished = '';
      }
      unfinished += piece.slice(afterLast);
    }
    copy.append(unfinished);
    return copy;
  }

  apply({ start, end, insert }: Edit): void {
    const [first, last] = [this.blockAt(start), this.blockAt(end)];
    const text = first.text.slice(0, start - first.start) + insert + last.text.slice(end - last.start);
    const growth = insert.length - (end - start);
    const before = this.blocks.slice(0, this.blocks.indexOf(first));
    const after = this.blocks.slice(this.blocks.indexOf(last) + 1);
    for (const block of after) block.start += growth;
    this.blocks = before.concat(text || before.length === 0 ? this.cut(text, first.start) : [], after);
    this.length += growth;
    this.whole = this.lastWindow = this.lastBlock = null;
  }

  /** Adds whole lines at the end, without copying them. */
  append(text: string): void {
    if (text === '') return;
    if (this.length === 0) this.blocks = [];
    this.blocks.push(...this.cut(text, this.length));
    this.length += text.length;
    this.whole = this.lastWindow = this.lastBlock = null;
  }

  blockAt(position: number): Block {
    const last = this.lastBlock;
    if (last && position >= last.start && position < endOf(last)) return last;
    const { blocks } = this;
    const next = firstIndex(blocks.length, (index) => (blocks[index]?.start ?? 0) > position);
    return (this.lastBlock = blocks[next - 1] ?? { text: '', start: 0 });
  }

  slice(start: number, end: number): string {
    let text = '';
    for (let at = start; at < Math.min(end, this.length);) {
      const block = this.blockAt(at);
      text += block.text.slice(at - block.start, end - block.start);
      at = endOf(block);
    }
    return text;
  }

  lineStart(position: number): number {
    const { text, start } = this.blockAt(position);
    return position === start ? start : start + text.lastIndexOf('\n', position - start - 1) + 1;
  }

  /**
   * A pattern that stays on its line needs only the block, padded so that its edges do not pass for the
   * text's. Any other needs the whole text.
   */
  windowAt(position: number, staysOnLine: boolean): SearchWindow {
    if (!staysOnLine) return (this.whole ??= wholeWindow(this.blocks.map((block) => block.text).join('')));
    const block = this.blockAt(position);
    if (this.lastWindow?.start === block.start) return this.lastWindow;
    const isLast = endOf(block) === this.length;
    const opening = block.start > 0 ? '\n' : '';
    return (this.lastWindow = {
      text: opening + block.text + (isLast ? '' : '\n'),
      offset: block.start - opening.length,
      start: block.start,
      // An empty match can start at the very end of the text.
      end: isLast ? this.length + 1 : endOf(block),
    });
  }

  /** The links that overlap `range`, in order. */
  *links(range: Span): Generator<Span, void> {
    for (let at = range.start; at < Math.min(range.end, this.length);) {
      const block = this.blockAt(at);
      const links = (block.links ??= findLinks(block.text));
      let index = firstIndex(links.length, (each) => block.start + (links[each]?.end ?? 0) > range.start);
      for (let link = links[index]; link && block.start + link.start < range.end; link = links[++index]) {
        yield { start: block.start + link.start, end: block.start + link.end };
      }
      at = endOf(block);
    }
  }

  lineEndsOf(block: Block): LineEnd[] {
    return (block.lineEnds ??= lineEndsIn(block.text));
  }

  private cut(text: string, start: number): Block[] {
    const blocks = [];
    let from = 0;
    while (text.length - from > 2 * this.blockSize) {
      const to = text.indexOf('\n', from + this.blockSize) + 1;
      if (to === 0 || to === text.length) break;
      blocks.push({ text: text.slice(from, to), start: start + from });
      from = to;
    }
    return [...blocks, { text: text.slice(from), start: start + from }];
  }
}

const endOf = (block: Block) => block.start + block.text.length;

const wholeWindow = (text: string): SearchWindow => ({ text, offset: 0, start: 0, end: text.length + 1 });
