import type { EngineId } from '../pattern/pattern';
import { deadlineFor, megabyte } from '../workspace/limits';
import type { TextSource } from '../workspace/text-source';
import { Connection } from './connection';
import type {
  Edit,
  Focus,
  News,
  Pulse,
  Query,
  Question,
  Questions,
  Response,
  Stall,
  Stops,
  Topic,
} from './protocol';
import { silenceAllowed, startWorker } from './start-worker';
import { Watchdog } from './watchdog';

export type Outcome<T extends Topic> =
  | { status: 'answered'; answer: Questions[T]['answer'] }
  | { status: 'outdated' }
  | { status: 'failed'; message: string };

export interface MatchListener {
  text(): TextSource;
  focus(): Focus;
  onNews(news: News): void;
  /** Until the run starts. */
  onLoading(fraction: number): void;
  onCrash(message: string): void;
}

/** One go at a query. After a deadline there are two more: to find the exact stall, and to stop short of it. */
interface Attempt {
  query: Query;
  patience: number;
  stops: Stops;
  stall: Stall | null;
}

/** A match that has already passed its deadline need not be waited for again. */
const stallDeadline = 100;

/** The page's side of the protocol: numbers the runs, drops late answers, and ends a worker that is stuck. */
export class MatchClient {
  private connection: Connection | null = null;
  private current: (Attempt & { id: number; hasStarted: boolean }) | null = null;
  private lastId = 0;
  private pulse: Pulse | null = null;
  private readonly waiting = new Map<
    number,
    { question: Question; resolve: (outcome: Outcome<Topic>) => void }
  >();
  private readonly watchdog = new Watchdog((silence) => this.onSilence(silence));

  constructor(
    private readonly engine: EngineId,
    private readonly listener: MatchListener,
  ) {}

  /** Tells the worker of an edit, or with null that the whole text is new. A run must follow. */
  changeText(edits: Edit[] | null): void {
    if (edits) this.connection?.send({ type: 'edit', edits });
    else this.connection?.sendText(this.listener.text());
  }

  /** Ends whatever ran before. `patience` multiplies the deadline. */
  run(query: Query, patience = 1): void {
    this.dropQuestions();
    this.start({ query, patience, stops: {}, stall: null });
  }

  /** For when another engine takes over. Only Python is worth keeping, and it need not keep the text. */
  pause(): void {
    this.dropQuestions();
    this.current = null;
    if (this.engine !== 'python') return this.disconnect();
    this.connection?.send({ type: 'text', piece: '', isLast: true });
  }

  /** An edit is about to come: the worker should be free for it, and leave the page a core. */
  makeWay(): void {
    this.connection?.send({ type: 'make-way' });
  }

  refocus(): void {
    this.connection?.send({ type: 'focus', focus: this.listener.focus() });
  }

  ask<T extends Topic>(question: Question & { topic: T }): Promise<Outcome<T>> {
    return new Promise((resolve) => {
      if (!this.connection) return resolve({ status: 'failed', message: 'the matcher is not running' });
      this.waiting.set(++this.lastId, { question, resolve: resolve as (outcome: Outcome<Topic>) => void });
      this.connection.send({ type: 'ask', id: this.lastId, question });
    });
  }

  private start(attempt: Attempt) {
    const { query, patience, stops, stall } = attempt;
    this.current = { ...attempt, id: ++this.lastId, hasStarted: false };
    this.connection ??= this.connect();
    const deadline = deadlineFor(this.listener.text().length) * patience;
    this.connection.send({
      type: 'run',
      run: this.lastId,
      query,
      stops,
      stall,
      deadline,
      focus: this.listener.focus(),
    });
    // Questions that an ended worker left open are still about the same text and patterns.
    for (const [id, { question }] of this.waiting) this.connection.send({ type: 'ask', id, question });
  }

  private connect(): Connection {
    const connection = new Connection(startWorker[this.engine](), (response) => this.receive(response));
    this.listener.onLoading(0);
    connection.sendText(this.listener.text());
    return connection;
  }

  private disconnect() {
    this.connection?.close();
    this.connection = this.pulse = null;
    this.watchdog.rest();
  }

  private receive(response: Response) {
    switch (response.type) {
      case 'pulse':
        this.pulse = response;
        return response.step ? this.watchdog.watch() : this.watchdog.rest();
      case 'news':
        if (response.run !== this.current?.id) return;
        this.current.hasStarted = true;
        return this.listener.onNews(response.news);
      case 'answer':
        return this.settle(response.id, { status: 'answered', answer: response.answer });
      case 'failed':
        return this.settle(response.id, { status: 'failed', message: response.message });
      case 'loading':
        return this.current && this.listener.onLoading(response.fraction);
      case 'crashed':
        this.disconnect();
        for (const id of this.waiting.keys())
          this.settle(id, { status: 'failed', message: response.message });
        return this.current && this.listener.onCrash(response.message);
    }
  }

  private dropQuestions() {
    for (const id of this.waiting.keys()) this.settle(id, { status: 'outdated' });
  }

  private settle(id: number, outcome: Outcome<Topic>) {
    this.waiting.get(id)?.resolve(outcome);
    this.waiting.delete(id);
  }

  private onSilence(silence: number) {
    const { current, pulse } = this;
    if (!current || !pulse?.step) return;
    const { step } = pulse;
    const after = pulse.done[step];
    const { length } = this.listener.text();
    const isAtStall = current.stall?.step === step && after >= current.stall.after;
    const deadline = isAtStall ? stallDeadline : deadlineFor(length) * current.patience;
    // Stuck on an older run: waiting pays only for as long as a new worker would take to load the text.
    const allowed = current.hasStarted ? deadline : 75 + (15 * length) / megabyte;
    if (silence < silenceAllowed(this.engine, allowed)) return;
    this.disconnect();
    if (!current.hasStarted) return this.start(current);
    // Only JavaScript restarts quickly enough to be asked twice.
    const isLocated = current.stall !== null || this.engine !== 'javascript' || step === 'line-ends';
    if (!isLocated) return this.start({ ...current, stall: { step, after } });
    // Stuck again in what once ended in time: give that up too, or this would never end.
    const stop = { after: current.stops[step] ? 0 : after, failure: null };
    this.start({ ...current, stall: null, stops: { ...current.stops, [step]: stop } });
  }
}
