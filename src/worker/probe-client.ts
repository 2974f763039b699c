import type { Trial, TrialRequest, Trials } from '../engines/trial';
import type { EngineId } from '../pattern/pattern';
import type { Parsed } from '../url/comparison';
import { Connection } from './connection';
import type { Request, Response } from './protocol';
import { silenceAllowed, startWorker } from './start-worker';
import { Watchdog } from './watchdog';

export type EngineStatus =
  | { state: 'unloaded' | 'ready' }
  | { state: 'loading'; fraction: number }
  | { state: 'failed'; message: string };

type Reply = Response | { type: 'silent' };

const batchSize = 500;
const batchDeadline = 250;
const mostStops = 3;

/** A worker of its own for short side jobs on one engine, so that none of them can hold up a highlight. */
export class ProbeClient {
  private connection: Connection | null = null;
  private onReply: (reply: Reply) => void = () => {};
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly engine: EngineId,
    private readonly onStatus: (status: EngineStatus) => void,
  ) {}

  async trials(request: TrialRequest, signal?: AbortSignal): Promise<Trials> {
    const trials: Trial[] = [];
    let groupNames: (string | null)[] = [];
    let oneByOneUntil = 0;
    let stops = 0;
    do {
      const texts = request.texts.slice(
        trials.length,
        trials.length + (trials.length < oneByOneUntil ? 1 : batchSize),
      );
      const wait = texts.length > 1 && this.engine !== 'python' ? batchDeadline : request.deadline;
      const reply = await this.call({ type: 'trials', request: { ...request, texts } }, wait, signal);
      if (reply?.type === 'crashed') return { status: 'unavailable', message: reply.message };
      if (reply?.type === 'trials') {
        if (reply.trials.status !== 'ran') return reply.trials;
        trials.push(...reply.trials.trials);
        groupNames = reply.trials.groupNames;
      } else if (reply && texts.length > 1) {
        // One text of the batch hangs, and only asking for each alone shows which.
        oneByOneUntil = trials.length + texts.length;
        continue;
      } else if (reply) {
        trials.push({ status: 'stopped' });
      }
      if (trials.at(-1)?.status === 'stopped') stops++;
    } while (trials.length < request.texts.length && stops < mostStops && !signal?.aborted);
    return {
      status: 'ran',
      groupNames,
      trials: request.texts.map((_, index) => trials[index] ?? { status: 'skipped' }),
    };
  }

  /** Null where the engine could not be loaded. */
  async parseUrl(text: string, signal?: AbortSignal): Promise<Parsed | null> {
    const reply = await this.call({ type: 'parse-url', text }, 1000, signal);
    return reply?.type === 'parsed' ? reply.parsed : null;
  }

  /** Requests take turns, and each one's deadline starts once the engine is ready for it. */
  private call(request: Request, deadline: number, signal?: AbortSignal): Promise<Reply | null> {
    const reply = this.turn.then(async () => {
      if (signal?.aborted) return null;
      const start = this.connection ? null : await this.connect();
      return start?.type === 'crashed' ? start : this.send(request, silenceAllowed(this.engine, deadline));
    });
    this.turn = reply;
    return reply;
  }

  private connect(): Promise<Reply> {
    this.onStatus({ state: 'loading', fraction: 0 });
    this.connection = new Connection(startWorker[this.engine](), (response) => {
      if (response.type === 'loading')
        return this.onStatus({ state: 'loading', fraction: response.fraction });
      if (response.type === 'ready') this.onStatus({ state: 'ready' });
      if (response.type === 'crashed') {
        this.disconnect();
        this.onStatus({ state: 'failed', message: response.message });
      }
      this.onReply(response);
    });
    return new Promise((resolve) => (this.onReply = resolve));
  }

  private async send(request: Request, allowed: number): Promise<Reply> {
    const watchdog = new Watchdog((silence) => {
      if (silence < allowed) return;
      this.disconnect();
      this.onReply({ type: 'silent' });
    });
    watchdog.watch();
    this.connection?.send(request);
    const reply = await new Promise<Reply>((resolve) => (this.onReply = resolve));
    watchdog.rest();
    return reply;
  }

  private disconnect() {
    this.connection?.close();
    this.connection = null;
  }
}
