import type { TemplatePart } from '../engines/engine';
import { expand } from '../engines/expand';
import type { Task } from './pace';
import type { ReplacePreview } from './protocol';
import type { Run } from './run';

type Writers = typeof import('../export/matches');

/** How much of the result the Replace tab draws. */
const previewed = { characters: 12_000, changes: 300 };

function replacementOf({ scan, text }: Run, parts: TemplatePart[], index: number): string {
  const match = scan.at(index);
  return expand(parts, text, match, () => scan.groupsOf(match));
}

/** The start of the result, as kept text and changes. It searches no further than it shows. */
export function* previewReplace(run: Run, template: string, asList: boolean): Task<ReplacePreview> {
  const { scan, text, pace } = run;
  const read = run.isFinding ? run.matchers.find?.readTemplate(template) : undefined;
  if (!read) return { status: 'no-pattern' };
  if (!read.ok) return { status: 'invalid', error: read.error };
  const pieces: { kept: string; removed: string | null; added: string }[] = [];
  let room = previewed.characters;
  const take = (start: number, end: number) => {
    const piece = text.slice(start, Math.min(end, start + Math.max(0, room)));
    room -= end - start;
    return piece;
  };
  let position = 0;
  let index = 0;
  for (; index < previewed.changes && room > 0; index++) {
    const horizon = asList ? Infinity : position + room;
    while (index === scan.count && !scan.isOver && scan.reached <= horizon) yield* scan.through(scan.reached);
    if (index === scan.count || scan.at(index).start > horizon) break;
    const { start, end } = scan.at(index);
    const replacement = replacementOf(run, read.parts, index);
    const [kept, removed] = asList ? ['', ''] : [take(position, start), take(start, end)];
    pieces.push({ kept, removed, added: replacement.slice(0, Math.max(0, room)) });
    room -= replacement.length;
    position = end;
    if (pace.isSliceOver) yield;
  }
  // One more step shows whether the last change was the last of all.
  if (index === scan.count && room > 0) yield* scan.through(asList ? Infinity : position + room);
  const nextChange = index < scan.count ? scan.at(index).start : Math.min(scan.reached, text.length);
  if (!asList) pieces.push({ kept: take(position, nextChange), removed: null, added: '' });
  return {
    status: 'ready',
    pieces,
    isWhole: scan.isWhole && index === scan.count && room >= 0,
    warnings: read.warnings,
  };
}

/** The whole result of a complete run. */
export function* writeReplaced(writers: Writers, run: Run, template: string, asList: boolean): Task<Blob> {
  const { scan, text, pace } = run;
  const read = run.matchers.find?.readTemplate(template);
  if (!read?.ok || !scan.isWhole) throw new Error('the pattern was stopped, so the result would be partial');
  const file = writers.fileParts();
  let position = 0;
  for (let index = 0; index < scan.count; index++) {
    const { start, end } = scan.at(index);
    const replacement = replacementOf(run, read.parts, index);
    file.write(asList ? `${replacement}\n` : text.slice(position, start) + replacement);
    position = end;
    if (pace.isSliceOver) yield;
  }
  if (!asList) file.write(text.slice(position, text.length));
  return file.close('text/plain');
}
