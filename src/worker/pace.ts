import { DeadlinePassed } from '../engines/engine';
import { reasonIn } from '../engines/javascript/errors';
import type { Pulse, Stall, Step, Stops } from './protocol';

/** Work that yields whenever its time slice is over, so that a newer request can end it. */
export type Task<Result = void> = Generator<void, Result>;

const sliceMilliseconds = 3;

/** Shares out the worker's time within one run, and tells the page's watchdog what is executing. */
export class Pace {
  private sliceEnd = 0;
  private step: Step | null = null;
  private readonly done = { find: 0, validate: 0, 'line-ends': 0 };

  constructor(
    readonly stops: Stops,
    private readonly post: (pulse: Pulse) => void,
    private readonly stall: Stall | null = null,
  ) {}

  beginSlice(): void {
    this.sliceEnd = Date.now() + sliceMilliseconds;
  }

  endSlice(): void {
    this.sliceEnd = 0;
  }

  get isSliceOver(): boolean {
    return Date.now() >= this.sliceEnd;
  }

  /** Whether `step` may go on to one more match or candidate after `count` of them. */
  allows(step: Step, count: number): boolean {
    return count < (this.stops[step]?.after ?? Infinity);
  }

  /** Whether `step` has been stuck before, and so must go one match at a time. */
  isWary(step: Step): boolean {
    return step === this.stall?.step || step in this.stops;
  }

  /**
   * Runs a user's pattern under the watchdog; undefined where the engine gave up. `countDone` says what would be
   * kept if this call never returned. It is sent once a slice, or each time near a known stall.
   */
  attempt<Value>(step: Step, countDone: () => number, execute: () => Value): Value | undefined {
    const done = (this.done[step] = countDone());
    if (step !== this.step || (step === this.stall?.step && done >= this.stall.after)) this.pulse(step);
    try {
      return execute();
    } catch (error) {
      this.stops[step] = {
        after: countDone(),
        failure:
          error instanceof DeadlinePassed
            ? null
            : reasonIn(error instanceof Error ? error.message : String(error)),
      };
      return undefined;
    }
  }

  /** Calls the watchdog off: what follows is known to end. */
  rest(): void {
    if (this.step) this.pulse(null);
  }

  private pulse(step: Step | null) {
    this.step = step;
    this.post({ type: 'pulse', step, done: this.done });
  }
}
