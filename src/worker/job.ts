import { draw } from './draw';
import { carriageReturnsChangeMatches, lineEndKinds } from './line-end-check';
import type { Task } from './pace';
import type { Focus, News } from './protocol';
import { report } from './report';
import type { Run } from './run';

/** A small text is finished by the first report, so its panels are drawn once. */
const reportAfter = { start: 30, report: 150 };

/** Finding the links up to here would hold up the highlights. */
const farIntoLine = 250_000;

/** What follows the highlights would compete with their frame for a core. The page ends the pause once it has painted. */
export const paintPause = 30;

/** Decides what a run does next: highlights first, then the panels in view, then the totals. */
export class Job {
  private drawing: Task | null;
  private reporting: Task | null = null;
  private background: Task | null;
  private readonly errands: { task: Task; needsComplete: boolean }[] = [];
  private reportDue = Date.now() + reportAfter.start;
  private lastDrawn = '';
  private hasDrawn = false;

  constructor(
    readonly run: Run,
    private focus: Focus,
    private readonly tell: (news: News) => void,
  ) {
    const { find, validate } = run.matchers;
    tell({
      type: 'started',
      problems: run.problems,
      warnings: { find: find?.warnings ?? [], validate: validate?.warnings ?? [] },
    });
    this.drawing = this.draw();
    this.background = this.finish();
  }

  look(focus: Focus): void {
    const changed = (part: keyof Focus) => JSON.stringify(focus[part]) !== JSON.stringify(this.focus[part]);
    const [isTextMoved, arePanelsMoved] = [changed('visible'), changed('cursor') || changed('list')];
    this.focus = focus;
    if (isTextMoved) this.drawing = this.draw();
    if (arePanelsMoved) this.reporting = this.report();
  }

  addErrand(task: Task, needsComplete: boolean): void {
    this.errands.push({ task, needsComplete });
  }

  /** Works for one time slice. Gives the milliseconds to wait before the next, or null once all is done. */
  work(): number | null {
    const { pace } = this.run;
    pace.beginSlice();
    let hasWork = true;
    do hasWork = this.resume();
    while (hasWork && !pace.isSliceOver);
    pace.rest();
    const shouldPause = this.hasDrawn;
    this.hasDrawn = false;
    return hasWork ? (shouldPause ? paintPause : 0) : null;
  }

  private resume(): boolean {
    if (!this.run.isComplete && Date.now() >= this.reportDue) this.reporting ??= this.report();
    const errand = this.errands.find(({ needsComplete }) => this.run.isComplete || !needsComplete);
    if (this.drawing) {
      if (this.drawing.next().done) this.drawing = null;
    } else if (this.reporting) {
      if (this.reporting.next().done) this.reporting = null;
    } else if (errand) {
      if (errand.task.next().done) this.errands.splice(this.errands.indexOf(errand), 1);
    } else if (this.background) {
      if (this.background.next().done) this.background = null;
    } else {
      return false;
    }
    return true;
  }

  private *draw(): Task {
    const { run, focus } = this;
    const withMissed = focus.visible.every(({ start }) => run.text.unreadBefore(start) < farIntoLine);
    const highlights = yield* draw(run, focus.visible, withMissed);
    // The totals seldom change what is drawn, and drawing it again would cost the page a frame.
    const drawn = JSON.stringify({ ...highlights, packed: highlights.packed.join() });
    if (drawn === this.lastDrawn) return;
    this.lastDrawn = drawn;
    this.tell({ type: 'highlights', highlights });
    this.hasDrawn = true;
    run.pace.endSlice();
  }

  private *report(): Task {
    this.tell({ type: 'report', report: yield* report(this.run, this.focus) });
    this.reportDue = Date.now() + reportAfter.report;
  }

  private *finish(): Task {
    const { run } = this;
    yield* run.complete();
    // Only now is it certain whether the pattern, or the text, is about URLs.
    this.drawing = this.draw();
    this.reporting = this.report();
    yield;
    const kinds = yield* lineEndKinds(run);
    const hasCarriageReturns = kinds.some((kind) => kind !== 'LF');
    const changeMatches = hasCarriageReturns && (yield* carriageReturnsChangeMatches(run));
    this.tell({ type: 'line-ends', kinds, changeMatches });
  }
}
